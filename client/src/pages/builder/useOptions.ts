import { useState } from "preact/hooks";
import { loadStored, saveStored } from "../../room/storage";
import { type Options, readOptions, writeOptions } from "../overlay/options";

/** The widgets are kept apart from the choice of the stage, so that they are still there after trying it. */
interface Remembered {
  query: string;
  stage: boolean;
}

/** The options, which this browser remembers for each room. A new room starts from those that were used last. */
export function useOptions(room: string): [Options, (change: Partial<Options>) => void] {
  const [options, setOptions] = useState<Options>(() => {
    const last = loadStored<Remembered>("overlay", { query: "", stage: false });
    const { query, stage } = loadStored(`overlay:${room}`, last);
    return { ...readOptions(query), stage };
  });
  function set(change: Partial<Options>) {
    const changed = { ...options, ...change };
    const remembered: Remembered = { query: writeOptions({ ...changed, stage: false }), stage: changed.stage };
    saveStored("overlay", remembered);
    if (room) saveStored(`overlay:${room}`, remembered);
    setOptions(changed);
  }
  return [options, set];
}
