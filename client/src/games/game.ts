import type { IconNode } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import type { ControlsFor } from "../play/controls";
import type { Play } from "../play/play";
import type { Card, Die, Entry, Roll, UndoneText } from "../protocol";
import type { View } from "../room/view";
import type { Additions, Panel } from "../table/feature";
import type { Subject } from "../ui/people/subjects";

/** The name and value of the `useDraft` in which an undone step's text was typed, if it has one. */
export type DraftOf = (text: UndoneText) => readonly [name: string, value: unknown] | undefined;

/** The components that a game adds to the table: the default export of its `table.tsx`. */
export interface GameTable extends Additions {
  /** What the stage draws of the game: its `tv.tsx`, with `controls`. */
  play?: GameTv;
  /** What a seat settles before play, such as its character. The first that is needed fills its stage, and can be skipped. */
  setup?: readonly { name: string; needed(view: View, playing: boolean): boolean; Body: ComponentType }[];
  /** This seat's next move: pinned under the stage, and on a phone under the feed too. */
  Move?: ComponentType;
  /** The characters, in the Cast place. */
  Party?: ComponentType;
  /** What waits for the GM's answer; it renders nothing when there is none. */
  Inbox?: ComponentType;
  /** The side panel that opens from the game's `Resource` in the top bar. */
  resourcePanel?: Pick<Panel, "title" | "Body">;
  /** The game's house rules, in the room's settings. Players see them too. */
  HouseRules?: ComponentType;
  HowToPlay: ComponentType;
  /** The game's questions in End session. It reports the fields that they add to `session.end`. */
  SessionEnd?: ComponentType<{ onChange(fields: object): void }>;
  /** More actions on an open card, such as starting a challenge from a Conflict. */
  CardActions?: ComponentType<{ card: Card; close(): void }>;
  /** How the feed shows the game's own kinds of entry. The rest show their text. */
  entries?: { [K in Entry["kind"]]?: ComponentType<{ entry: Extract<Entry, { kind: K }> }> };
  /** What may be done about an entry, such as a veto or voiding a roll. */
  EntryActions?: ComponentType<{ entry: Entry }>;
  /** The seats that the table waits for, which everyone is shown. */
  waitingFor?(view: View): readonly string[];
  draftOf?: DraftOf;
  /** The game's own cues, for the page editor's toolbar. Each is written `> [!word] example`. */
  cues?: readonly { label: string; word: string; example: string }[];
}

/** What a game adds to the stage, on every screen: the default export of its `tv.tsx`. It must run on Chromium 68. */
export interface GameTv {
  /** What the game has on the stage now. With nothing, the stage shows the scene and rolls from chat. */
  usePlay(): Play | undefined;
  /** The ids of the entries in which the game was played. A handout shown after them all replaces the stage. */
  playedAt(view: View): number[];
  /** Secret rolls from chat stay off the stage. */
  hidesSecretRolls?: boolean;
  /** The table's controls for the play. Its `table.tsx` adds them, so that a TV loads none. */
  controls?: ControlsFor;
  /** A fight's sides, which take the cast's place along the bottom of the stage. Null outside a fight. */
  sides?(view: View): ComponentChildren;
}

/** `colour` names a variable of the theme. */
export type CardKindLook = { name: string; icon: IconNode; colour: string };

/** What a game adds to every screen, the overlay included, from its folder's `display`. It must run on Chromium 68. */
export interface GameDisplay {
  /** What the whole table shares and spends, such as Momentum. */
  Resource?: ComponentType;
  /** What lies in front of one of the cast, such as Tag dice or harm. It may be as narrow as 7 em. */
  CastBadges?: ComponentType<{ subject: Subject }>;
  /** What a roll's card shows as its result, and whom the roll is against. */
  rollDetails?(view: View, roll: Roll): { result: ComponentChildren; target: string };
  /** Whether a roll's outcome is still to come. The overlay keeps it until then. */
  awaitsOutcome?(view: View, roll: number): boolean;
  /** Whether the rules made this roll by themselves. The overlay leaves it out, so that it holds up no other. */
  isSideRoll?(view: View, roll: Roll): boolean;
  /** The roll whose outcome this entry gives, if it gives one. */
  outcomeOf?(entry: Entry): number | null | undefined;
  /** The kinds of card that only this game deals. */
  cardKinds?: { [Kind in Card["kind"]]?: CardKindLook };
  /** A die that is drawn round, with a ring, to tell it from the rest. */
  specialDie?: { name: string; is(die: Die): boolean };
}
