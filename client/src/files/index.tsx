import type { Feature } from "../table/feature";
import { Backup } from "./Backup";
import { RestoreNotes } from "./Restore";
import { ExportSheet, ImportReport, ImportSheet } from "./Sheets";
import "./files.css";

export const files: Feature = {
  Stage: RestoreNotes,
  Settings: Backup,

  CharacterTools: ExportSheet,
  PartyTools: ImportSheet,
  Cover: ImportReport,
};
