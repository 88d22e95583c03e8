// Arranges entries as the feed shows them: challenges and actions in blocks, and bookkeeping folded.

import type { Entry } from "../../protocol";

/** A block ends once this many other lines have come between two of its own. */
const MOST_INTERRUPTIONS = 8;
/** One step shows up to this many lines of what it struck or restored. */
const MOST_REVISIONS = 3;

export interface Row {
  entry: Entry;
  /** The id of the first entry of its block. */
  block?: number;
  /** On the one that stays of several folded lines: the id of the first, and how many there are. */
  fold?: { id: number; count: number };
}

export const isBookkeeping = (entry: Entry): boolean =>
  entry.kind === "handoff" || (entry.kind === "notice" && entry.bookkeeping);

/** The ids by which an entry belongs with others. */
function linksOf(entry: Entry): unknown[] {
  const fields: Record<string, unknown> = { ...entry };
  return [fields.part_of, fields.challenge, fields.action, fields.began, fields.roll].filter(Boolean);
}

function inBlocks(entries: readonly Entry[]): Row[] {
  const rows: Row[] = entries.map((entry) => ({ entry }));
  const linked = new Set(entries.flatMap(linksOf));
  let open: { id: number; links: Set<unknown>; last: number; interruptions: number } | undefined;
  rows.forEach((row, index) => {
    const { entry } = row;
    const links = [...linksOf(entry), ...(linked.has(entry.id) ? [entry.id] : [])];
    if (open && links.some((link) => open?.links.has(link))) {
      for (const between of rows.slice(open.last)) if (between.entry.id <= entry.id) between.block = open.id;
    } else if (links.length) {
      open = { id: entry.id, links: new Set(), last: index, interruptions: 0 };
      row.block = entry.id;
    } else {
      if (!open) return;
      if (isBookkeeping(entry)) row.block = rows[index - 1]?.block;
      else if (++open.interruptions > MOST_INTERRUPTIONS || entry.kind === "session") open = undefined;
      return;
    }
    for (const link of links) open.links.add(link);
    Object.assign(open, { last: index, interruptions: 0 });
  });
  return rows;
}

/** A fold for each step that struck or restored many lines. Its first line names the step, so that one stays. */
function revisionFolds(rows: readonly Row[], visited?: number): Map<number, Row[]> {
  const steps = new Map<string, Row[]>();
  for (const row of rows) {
    const { entry } = row;
    if (entry.kind !== "revision" || entry.change === "revealed" || entry.id === visited) continue;
    const step = `${entry.at} ${entry.by}`;
    steps.set(step, [...(steps.get(step) ?? []), row]);
  }
  const folds = new Map<number, Row[]>();
  for (const [first, ...rest] of steps.values()) {
    if (first && rest.length >= MOST_REVISIONS) folds.set(first.entry.id, [...rest, first]);
  }
  return folds;
}

/** A notice that revised the line just above it, as when a tie is settled, and now says the same. */
const repeats = (entry: Entry, above?: Entry): boolean =>
  entry.kind === "notice" && entry.revises === above?.id && entry.text === above.text;

/** Of each block's bookkeeping, and of each run of it elsewhere, only the latest line stays unless it is `unfolded`. */
export function feedRows(entries: readonly Entry[], unfolded: readonly number[], visited?: number): Row[] {
  const rows = inBlocks(entries.filter((entry, at) => entry.id === visited || !repeats(entry, entries[at - 1])));
  const folds = revisionFolds(rows, visited);
  let run: number | undefined;
  for (const row of rows) {
    const { entry, block } = row;
    const folded = isBookkeeping(entry) && !entry.starred && !entry.caption && entry.id !== visited;
    run = folded && block === undefined ? (run ?? entry.id) : undefined;
    const id = block ?? run;
    if (folded && id !== undefined) folds.set(id, [...(folds.get(id) ?? []), row]);
  }
  const hidden = new Set<Row>();
  for (const [id, lines] of folds) {
    const latest = lines.pop();
    if (!latest || !lines.length) continue;
    latest.fold = { id, count: lines.length };
    if (!unfolded.includes(id)) for (const line of lines) hidden.add(line);
  }
  return rows.filter((row) => !hidden.has(row));
}
