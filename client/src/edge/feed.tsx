// How the feed shows this game's entries.

import { Ban } from "lucide";
import { CommandButton } from "../controls/Button";
import type { Conclusion, Entry, Narration } from "../protocol";
import { useView } from "../room/hooks";
import { Telling } from "./challenge/telling";

export function Told({ entry }: { entry: Narration | Conclusion }) {
  return <Telling told={entry} />;
}

export function EntryActions({ entry }: { entry: Entry }) {
  const view = useView();
  if (entry.kind === "narration") {
    return <CommandButton offer={view.offerOn("narration.veto", entry)} look="quiet" icon={Ban} />;
  }
  if (entry.kind !== "roll") return null;
  const offer = view.offerOn("hand.void", entry);
  return <CommandButton offer={offer} look="quiet" class="edge-void" confirm="They will roll again." />;
}
