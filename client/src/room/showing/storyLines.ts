import type { Entry } from "../../protocol";
import type { View } from "../view";

/** The public lines that tickers and subtitles may show, oldest first. A card's line needs its card in play. */
export function storyLines(view: View): Entry[] {
  return view.entries.filter(
    (entry) =>
      (entry.story || entry.kind === "chat") &&
      entry.audience === "public" &&
      !entry.struck &&
      !entry.removed &&
      (entry.kind !== "card" || `card:${entry.card}` in view.documents),
  );
}
