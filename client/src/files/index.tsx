import { lazy } from "../controls/lazy";
import type { Feature } from "../table/feature";
import { RestoreNotes } from "./RestoreNotes";
import { ExportSheet, ImportReport, ImportSheet } from "./Sheets";
import "./files.css";

export const files: Feature = {
  Notice: RestoreNotes,
  Settings: lazy(async () => (await import("./Backup")).Backup),
  CharacterTools: ExportSheet,
  PartyTools: ImportSheet,
  Cover: ImportReport,
};
