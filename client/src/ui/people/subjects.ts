import type { View } from "../../room/view";

/** Whoever can have a token, a portrait or a turn: a seat, a character or an Extra. */
export interface Subject {
  id: string;
  name: string;
  /** Who plays them. Null is the GM. */
  seat: string | null;
  kind: "person" | "character" | "extra";
}

/** Undefined if it has left the table, or is hidden from this screen. */
export function findSubject(view: View, id: string | number | null): Subject | undefined {
  for (const found of Object.values(view.documents)) {
    if (!("id" in found) || found.id !== id) continue;
    if (found.type === "seat") return { id: found.id, name: found.name, seat: found.id, kind: "person" };
    if (found.type === "card") return { id: found.id, name: found.title, seat: null, kind: "extra" };
    if ("name" in found && "seat" in found) {
      return { id: found.id, name: found.name, seat: found.seat, kind: "character" };
    }
  }
  return undefined;
}

/** The id of a character or an Extra. Null for a person, who is drawn by their seat. */
export const characterIdOf = ({ id, kind }: Pick<Subject, "id" | "kind">): string | null =>
  kind === "person" ? null : id;
