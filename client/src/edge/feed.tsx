// The game's share of the feed.

import { Ban } from "lucide";
import { Do } from "../controls/Button";
import type { Conclusion, Entry, Narration } from "../protocol";
import { useView } from "../room/hooks";
import { Telling } from "./challenge/telling";

export function Told({ entry }: { entry: Narration | Conclusion }) {
  return <Telling told={entry} />;
}

export function EntryActions({ entry }: { entry: Entry }) {
  const view = useView();
  if (entry.kind === "narration") {
    return <Do offer={view.offerOn("narration.veto", entry)} look="quiet" icon={Ban} />;
  }
  return entry.kind === "roll" ? (
    <Do offer={view.offerOn("hand.void", entry)} look="quiet" class="edge-void" confirm="They will roll again." />
  ) : null;
}
