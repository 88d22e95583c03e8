// The buttons on this game's entries in the feed.

import { Ban } from "lucide";
import { CommandButton } from "../controls/Button";
import type { Entry } from "../protocol";
import { useView } from "../room/hooks";

export function EntryActions({ entry }: { entry: Entry }) {
  const view = useView();
  if (entry.kind === "narration") {
    return <CommandButton offer={view.offerOn("narration.veto", entry)} look="quiet" icon={Ban} />;
  }
  if (entry.kind !== "roll") return null;
  const offer = view.offerOn("hand.void", entry);
  return <CommandButton offer={offer} look="quiet" class="edge-void" confirm="They will roll again." />;
}
