import { useEffect, useRef, useState } from "preact/hooks";
import type { BinderMatches } from "../../protocol";
import { useRoom } from "../../room/hooks";

/**
 * What the binder has with these words. Only one search is under way at a time, and the next is for the latest words.
 * The first is sent even with no words, which has the server prepare its pages before anything is typed.
 */
export function useSearch(text: string, version?: unknown): BinderMatches | undefined {
  const { connection } = useRoom();
  const [found, setFound] = useState<BinderMatches>();
  const state = useRef<{ wanted?: string; busy: boolean; prepared: boolean }>({ busy: false, prepared: false }).current;
  useEffect(() => {
    async function search() {
      state.busy = state.prepared = true;
      while (state.wanted !== undefined) {
        const words = state.wanted;
        state.wanted = undefined;
        const answer = await connection.query({ type: "binder.search", text: words }).catch(() => undefined);
        setFound(words ? answer : undefined);
      }
      state.busy = false;
    }
    if (!text.trim() && state.prepared && !state.busy) return setFound(undefined);
    state.wanted = text.trim();
    if (!state.busy) search();
  }, [connection, text, version]);
  return found;
}
