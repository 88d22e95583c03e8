import type { MoveInBinder, Outline } from "../../../protocol";
import type { Outlines } from "./useOutlines";

/** The id of the folder that orders the top level. */
export const TOP = "top";

export interface TreeRow {
  outline: Outline;
  folder: string;
  /** The folders around it, outermost first. */
  path: readonly string[];
  /** The ids in its folder, itself included. */
  siblings: readonly string[];
}

/** Every line of the binder in order, each folder followed by what it holds. */
export function treeRows(outlines: Outlines): TreeRow[] {
  const filed = new Set([...outlines.values()].flatMap(({ items = [] }) => items));
  const everything = [...outlines.keys()].sort();
  const placed = new Set([TOP]);
  const rows: TreeRow[] = [];
  function add(ids: readonly string[], path: readonly string[]) {
    const siblings = [...new Set(ids)].filter((id) => outlines.has(id) && !placed.has(id));
    for (const id of siblings) placed.add(id);
    for (const outline of siblings.flatMap((id) => outlines.get(id) ?? [])) {
      rows.push({ outline, folder: path.at(-1) ?? TOP, path, siblings });
      if (outline.items) add(outline.items, [...path, outline.id]);
    }
  }
  add([...(outlines.get(TOP)?.items ?? []), ...everything.filter((id) => !filed.has(id))], []);
  // An edited backup can hold a folder that is inside itself.
  add(everything, []);
  return rows;
}

export type DropSide = "before" | "inside" | "after";

export function moveCommand(ids: readonly string[], target: TreeRow, side: DropSide): MoveInBinder {
  const { outline, folder, siblings } = target;
  if (side === "inside") return { type: "binder.move", ids, folder: outline.id };
  return {
    type: "binder.move",
    ids,
    folder,
    before: siblings[siblings.indexOf(outline.id) + Number(side === "after")],
  };
}

/** Moves a row one place within its folder, if there is one to move to. */
export function stepCommand({ outline, folder, siblings }: TreeRow, by: -1 | 1): MoveInBinder | undefined {
  const to = siblings.indexOf(outline.id) + by;
  return siblings[to]
    ? { type: "binder.move", ids: [outline.id], folder, before: siblings[by < 0 ? to : to + 1] }
    : undefined;
}
