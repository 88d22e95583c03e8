import type { IconNode } from "lucide";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameTable } from "../games/game";
import type { Command, Doc } from "../protocol";
import type { Room } from "../room/hooks";
import type { View } from "../room/view";

/** The table's named places. A player's Journal holds what they may see of Binder and Show. */
export type Place = "Binder" | "Cast" | "Show" | "Room";

interface Placed {
  place: Place;
  gmOnly?: boolean;
  /** Whether to list it now. */
  when?(view: View): boolean;
  /** Lower comes first. The default is 0. */
  order?: number;
  /** Make it with `lazy`, so that its code loads when it is opened. */
  Body: ComponentType<{ close(): void }>;
}

/** A tool: a row in its place, and an entry of Find, that opens in the side panel. */
export interface Panel extends Placed {
  title: string;
  icon: IconNode;
  /** A few words under its title. Find searches them too. */
  hint?: string;
  wide?: boolean;
}

/** Drawn in the place itself: above its tools, or under them if its `order` is over 0. */
export type Section = Placed;

/** An entry of Find. Choosing it sends `command`, or else calls `open`. */
export interface Found {
  title: string;
  /** What kind of thing it is. */
  hint: string;
  icon: IconNode;
  command?: Command;
  open?(): void;
}

/** What matches the typed words, which may be empty. `matches(...texts)` says whether some texts hold them all. */
export type Finder = (search: {
  room: Room;
  text: string;
  matches(...texts: (string | undefined)[]): boolean;
}) => Found[] | Promise<Found[]>;

/** What opens in the side panel for a document that is tapped on the stage, or chosen in Find. */
export type DocumentPanels = {
  [Type in Doc["type"]]?: {
    /** What Find calls this type. */
    noun: string;
    icon: IconNode;
    wide?: boolean;
    Body: ComponentType<{ id: string; close(): void }>;
  };
};

/** What a feature or a game adds to the places and to Find. */
export interface Additions {
  panels?: readonly Panel[];
  sections?: readonly Section[];
  documents?: DocumentPanels;
  /** Opens an id that `documents` does not, in a side panel of its own. The binder's pages are not in the view. */
  OtherDocument?: ComponentType<{ id: string; close(): void }>;
  /** Loads when Find first opens: `async () => (await import("./finder")).finder`. */
  finder?(): Promise<Finder>;
}

/** Where a feature can add a component, and the props that it gets there. */
export interface Slots {
  /** In the top bar, on every tab. */
  Bar: object;
  /** In the head of every dialog. */
  Dialog: object;
  /** Pinned under the stage, ahead of the game's own next move. */
  Move: object;
  /** Above the stage, on every tab: what has just come for this seat, until it is read or answered. */
  Notice: object;
  /** A small control on the stage, beside the scene's title. */
  Stage: object;
  /** Over everything. */
  Cover: object;
  /** Beside a person, a character or an Extra that is open. */
  SubjectTools: { subject: string };
  /** On an open character's sheet. */
  CharacterTools: { character: string };
  /** Where characters are made. */
  PartyTools: { close?(): void };
  /** In the GM's room settings. */
  Settings: object;
}

/** What one folder adds to the table. `features.ts` lists the features. */
export type Feature = { [Name in keyof Slots]?: ComponentType<Slots[Name]> } & Additions;

// Never read outside its provider, so it needs no default.
export const TableContext = createContext<{ game: GameTable; features: readonly Feature[] }>(undefined as never);

export const useGame = (): GameTable => useContext(TableContext).game;

/** The game's additions, then each feature's. */
export function useAdditions(): readonly Additions[] {
  const { game, features } = useContext(TableContext);
  return [game, ...features];
}
