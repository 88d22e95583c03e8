import type { ComponentType } from "preact";
import type { Card, Entry, UndoneText } from "../protocol";
import type { View } from "../room/view";
import type { Panel } from "../table/feature";

/** The name and value of the `useDraft` in which an undone step's text was typed, if it has one. */
export type DraftOf = (text: UndoneText) => readonly [name: string, value: unknown] | undefined;

/** A game's share of the table. Its folder's `table.tsx` has one as its default export. */
export interface GameTable {
  /** The middle of the table: the live challenge or open rolls, or what to do next. */
  Stage: ComponentType;
  /** This seat's next move: pinned under the stage, and on a phone within thumb reach on every tab. */
  Move?: ComponentType;
  /** The characters, under the people. */
  Party?: ComponentType;
  /** What waits for the GM's answer; it renders nothing when there is none. */
  Inbox?: ComponentType;
  /** Opens from the Momentum pool. */
  MomentumPanel?: ComponentType<{ close(): void }>;
  /** The game's house rules, in the room's settings. Players see them too. */
  HouseRules?: ComponentType;
  HowToPlay: ComponentType;
  /** More actions on an open card, such as starting a challenge from a Conflict. */
  CardActions?: ComponentType<{ card: Card; close(): void }>;
  /** How the feed shows the game's own kinds of entry. The rest show their text. */
  entries?: { [K in Entry["kind"]]?: ComponentType<{ entry: Extract<Entry, { kind: K }> }> };
  /** What may be done about an entry, such as a veto or voiding a roll. */
  EntryActions?: ComponentType<{ entry: Entry }>;
  /** The seats that the table waits for, which everyone is shown. */
  waitingFor?(view: View): readonly string[];
  draftOf?: DraftOf;
  panels?: readonly Panel[];
}

/** A game's share of the TV, from its folder's `tv.tsx`. It must run on Chromium 68. */
export interface GameTv {
  /** Whether there is play to show. If not, the TV shows the scene and fresh rolls. */
  inPlay(view: View): boolean;
  /** Fills a box of about 66 by 33 rem, where a rem is 1/54 of the screen's height. `Idle` is the scene. */
  Stage: ComponentType<{ Idle: ComponentType }>;
}
