import { Listeners } from "../../../room/listeners";
import { openPanel } from "../../frame/navigation";

export const IMPORT_PANEL = "Import and export";

/** A folder comes as its entry, since its files are listed later. */
export type Dropped = readonly (File | FileSystemEntry)[];

export const drops = new Listeners<void>();
const waiting: Dropped[] = [];

/** The panel may not have loaded yet, so it takes what is waiting when it can. */
export function importDropped(dropped: Dropped): void {
  waiting.push(dropped);
  openPanel(IMPORT_PANEL);
  drops.emit();
}

export const takeDropped = (): Dropped | undefined => waiting.shift();
