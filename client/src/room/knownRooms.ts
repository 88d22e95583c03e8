import { loadStored, saveStored } from "./storage";

/** A room in which this browser has a seat. */
export interface KnownRoom {
  room: string;
  token: string;
  title?: string;
  game?: string;
  name?: string;
  gm?: boolean;
  /** When this browser was last at the table, in Unix milliseconds. */
  visited?: number;
}

/** The latest first. */
export const knownRooms = (): KnownRoom[] => loadStored<KnownRoom[]>("rooms", []);

export const knownRoom = (room: string): KnownRoom | undefined => knownRooms().find((known) => known.room === room);

const without = (room: string) => knownRooms().filter((known) => known.room !== room);

export function forgetRoom(room: string): void {
  saveStored("rooms", without(room));
}

export function rememberRoom(known: KnownRoom): void {
  saveStored("rooms", [{ ...known, visited: Date.now() }, ...without(known.room)]);
}
