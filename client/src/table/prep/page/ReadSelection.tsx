import { Speech } from "lucide";
import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CommandButton } from "../../../controls/Button";
import { showStage } from "../../frame/navigation";

const NOT_READ = ".gm-side, .gm-side-inline, .play-button, .play-done, .eyebrow, .visually-hidden, .refusal";

/** Any of the GM's side that the selection only runs into or across is left out. */
function selectedWords(within: HTMLElement | null): string {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range || !within?.contains(range.commonAncestorContainer)) return "";
  const copy = range.cloneContents();
  for (const element of copy.querySelectorAll(NOT_READ)) element.remove();
  for (const element of copy.querySelectorAll("p, li, br, tr, .md-heading")) element.after("\n");
  return copy.textContent?.trim() ?? "";
}

/** A button that narrates the words that the GM has selected in a page. */
export function ReadSelection({ within }: { within: RefObject<HTMLElement> }) {
  const [words, setWords] = useState("");
  useEffect(() => {
    const changed = () => setWords(selectedWords(within.current));
    document.addEventListener("selectionchange", changed);
    return () => document.removeEventListener("selectionchange", changed);
  }, [within]);
  function done() {
    getSelection()?.removeAllRanges();
    showStage();
  }
  return words ? (
    // Pressing it must not clear the selection, which would take the button away.
    <div class="read-selection row" onPointerDown={(event) => event.preventDefault()}>
      <CommandButton look="primary" icon={Speech} command={{ type: "chat.say", text: `/desc ${words}` }} onDone={done}>
        Read out the selection
      </CommandButton>
    </div>
  ) : null;
}
