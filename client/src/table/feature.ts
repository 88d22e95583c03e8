import type { IconNode } from "lucide";
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameTable } from "../games/game";

/** A tool that opens in a dialog. */
export interface Panel {
  title: string;
  icon: IconNode;
  gmOnly?: boolean;
  wide?: boolean;
  Body: ComponentType<{ close(): void }>;
}

/** The places where a feature can add a component, and the props that it gets there. */
export interface Slots {
  /** In the top bar, on every tab. */
  Bar: object;
  /** In the head of every dialog. */
  Dialog: object;
  /** Pinned under the stage, ahead of the game's own next move. */
  Move: object;
  /** Above the game's stage. */
  Stage: object;
  /** Under the game's stage and the cards. */
  Aside: object;
  /** Over everything. */
  Cover: object;
  /** Beside a person, a character or an Extra that is open in a dialog. */
  SubjectTools: { subject: string };
  /** On an open character's sheet. */
  CharacterTools: { character: string };
  /** Where characters are made. */
  PartyTools: { close?(): void };
  /** In the GM's room settings. */
  Settings: object;
}

/** What one folder adds to the table: components for slots, and tools. `Table.tsx` lists the features. */
export type Feature = { [Name in keyof Slots]?: ComponentType<Slots[Name]> } & { panels?: readonly Panel[] };

// Never read outside its provider, so it needs no default.
export const TableContext = createContext<{ game: GameTable; features: readonly Feature[] }>(undefined as never);

export const useGame = (): GameTable => useContext(TableContext).game;
