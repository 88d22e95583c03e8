import { Discord } from "../hosting/Discord";
import type { Feature } from "../table/feature";
import { Backup } from "./Backup";
import { RestoreNotes } from "./Restored";
import { ImportReport, ImportSheet, SheetFile } from "./Sheets";
import "./files.css";

export { Restore } from "./Backup";

export const files: Feature = {
  Stage: RestoreNotes,
  Settings: Backup,
  Stream: Discord,
  CharacterTools: SheetFile,
  PartyTools: ImportSheet,
  Cover: ImportReport,
};
