import type { Entry, Update, View as ViewMessage } from "../../protocol";
import { Connection } from "../../room/connection";

/** What `GET /api/demos/{game}` answers. */
export interface Recording extends Pick<ViewMessage, "game" | "documents" | "entries"> {
  parts: { caption: string; updates: Update[] }[];
}

/** A caption comes this long before what it describes. */
const LEAD_MS = 700;
const LEAST_MS = 400;
const ENTRY_MS: { [Kind in Entry["kind"]]?: number } = { roll: 2400, outcome: 2600, injury: 3000, scene: 1200 };

const readingMs = (text: string) => 1200 + 45 * text.length;

function shownMs({ entries = [] }: Update): number {
  const each = entries.map((entry) => {
    if ("said" in entry && entry.said) return readingMs(entry.said);
    return ENTRY_MS[entry.kind] ?? (entry.story ? readingMs(entry.text) / 2 : 0);
  });
  return Math.max(LEAST_MS, ...each);
}

/** One thing that happens: a new caption, or an update under it. The next follows after `ms`. */
export interface Step {
  part: number;
  update?: Update;
  ms: number;
}

export function stepsOf({ parts }: Recording): Step[] {
  return parts.flatMap(({ caption, updates }, part) => {
    const steps: Step[] = [{ part, ms: LEAD_MS }, ...updates.map((update) => ({ part, update, ms: shownMs(update) }))];
    const unread = readingMs(caption) - steps.reduce((sum, { ms }) => sum + ms, 0);
    return steps.map((step, place) =>
      place === updates.length ? { ...step, ms: step.ms + Math.max(0, unread) } : step,
    );
  });
}

/** A connection that is fed from a recording, and never reaches a server. */
export class Replay extends Connection {
  constructor({ game, documents, entries }: Recording) {
    super("");
    const build = document.documentElement.dataset.build ?? "";
    const you = { role: "feed", seat: null } as const;
    this.receiveView({ protocol: 1, room: "demo", game, build, you, documents, entries, reset: false });
  }

  play(update: Update): void {
    this.receiveUpdate(update);
  }
}
