import { loadStored } from "../room/storage";

export const ONE_SHOT_PANEL = "Before you begin";

export const firstPageKey = (room: string): string => `one-shot:${room}`;

/** The page that the GM reads first, if this browser opened the room for a one-shot. Otherwise it is empty. */
export const firstPageOf = (room: string): string => loadStored(firstPageKey(room), "");
