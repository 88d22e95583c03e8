import { useRef } from "preact/hooks";
import { useDraft } from "../../controls/useDraft";

const MOST_LINES = 50;

/** Arrow-up history, as in a shell. It survives a refresh. */
export function useSentLines() {
  const [lines, setLines] = useDraft<readonly string[]>("said", []);
  const browsing = useRef({ back: 0, draft: "" }).current;
  return {
    add(line: string): void {
      browsing.back = 0;
      setLines([...lines.filter((other) => other !== line), line].slice(-MOST_LINES));
    },

    /** The line that a key asks for, if it does. In a text being edited the arrows move the caret as usual. */
    lineFor(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): string | undefined {
      const { value, selectionEnd } = event.currentTarget;
      const step = event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
      if (!step || event.isComposing || event.shiftKey) return undefined;
      if (!browsing.back || value !== lines.at(-browsing.back)) {
        if (selectionEnd > 0 || step < 0) return undefined;
        Object.assign(browsing, { back: 0, draft: value });
      }
      browsing.back = Math.min(lines.length, browsing.back + step);
      return browsing.back ? lines.at(-browsing.back) : browsing.draft;
    },
  };
}
