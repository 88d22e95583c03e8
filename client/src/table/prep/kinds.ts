import {
  Dices,
  Drama,
  File,
  Folder,
  type IconNode,
  KeyRound,
  Lock,
  Mountain,
  NotebookPen,
  ScrollText,
  Skull,
  StickyNote,
  Swords,
  UserRound,
} from "lucide";
import { gmTitle } from "../../games";
import type { CreatePage, Outline } from "../../protocol";
import { handoutOnShow } from "../../room/showing/handouts";
import type { View } from "../../room/view";

export type PageKind = NonNullable<CreatePage["kind"]> | "ready_made";

interface KindLook {
  noun: string;
  plural: string;
  icon: IconNode;
}

const KINDS: Record<string, KindLook> = {
  scene: { noun: "Scene", plural: "Scenes", icon: Mountain },
  note: { noun: "Note", plural: "Notes", icon: StickyNote },
  handout: { noun: "Handout", plural: "Handouts", icon: ScrollText },
  clue: { noun: "Clue", plural: "Clues", icon: KeyRound },
  npc: { noun: "NPC", plural: "NPCs", icon: Drama },
  random_table: { noun: "Random table", plural: "Random tables", icon: Dices },
  character: { noun: "Opponent", plural: "Opponents", icon: Skull },
  ready_made: { noun: "Ready-made character", plural: "Ready-made characters", icon: UserRound },
  encounter: { noun: "Encounter", plural: "Encounters", icon: Swords },
  journal_page: { noun: "Journal page", plural: "Journal pages", icon: NotebookPen },
  private_note: { noun: "Private note", plural: "Private notes", icon: Lock },
  folder: { noun: "Folder", plural: "Folders", icon: Folder },
};
const OTHER: KindLook = { noun: "Page", plural: "Pages", icon: File };

/** A handout that has no picture and has not been shown is called a note. */
export function lookOf({ type, shown, picture }: Pick<Outline, "type" | "shown" | "picture">): KindLook {
  return KINDS[type === "handout" && !shown && !picture ? "note" : type] ?? OTHER;
}

/** Whether pages of a type are those that players keep, which have no GM's side. */
export const isPlayers = (type: string): boolean => type === "journal_page" || type === "private_note";

/** Who can read a page of this kind, for whoever writes one. The GM's own pages need no such line. */
export function readersOf(view: View, kind: string): string | undefined {
  const gm = gmTitle(view.game);
  if (kind === "journal_page") return "Everyone at the table can read and change this. The TV and stream cannot.";
  if (view.gm) return undefined;
  if (kind === "handout") return `You and the ${gm} can read this. Once it is saved, you can show it to others.`;
  return `Only your seat can read this. The ${gm} could make a link to your seat, and you would be told.`;
}

function whoSees(view: View, handout: Pick<Outline, "id" | "audience" | "seats" | "author">): string {
  const { id, audience, seats = [], author } = handout;
  if (audience === "public") return id === handoutOnShow(view)?.id ? "On show" : "Public";
  if (audience === "table") return "Whole table";
  const named = [...new Set([author, ...seats])].filter((seat) => seat && seat !== view.you.seat);
  const others = [...named.map((seat) => view.seat(seat)?.name), ...(view.gm ? [] : [`the ${gmTitle(view.game)}`])];
  return others.length ? `You and ${others.join(", ")}` : "Only you";
}

/** Who has seen it, if anyone but the GM has. */
export function statusOf(view: View, outline: Outline): string | undefined {
  if (outline.type === "handout") return outline.shown || outline.author ? whoSees(view, outline) : undefined;
  if (outline.type === "private_note") return "Only you";
  if (outline.type === "journal_page") {
    const writer = outline.author === view.you.seat ? "you" : view.seat(outline.author)?.name;
    return writer ? `Last by ${writer}` : "Whole table";
  }
  if (!outline.shown || !view.gm) return undefined;
  return outline.type === "scene" ? "On the table" : "Revealed";
}
