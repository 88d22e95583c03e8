import { useState } from "preact/hooks";
import { useListener, useView } from "../room/hooks";
import { Listeners } from "../room/listeners";
import { loadStored, saveStored } from "../room/storage";
import type { View } from "../room/view";

export const draftKey = ({ room, you }: View, name: string): string => `draft:${room}:${you.seat}:${name}`;

/** Emits the key of a draft that was written from outside its form, as undo does. */
export const draftsReplaced = new Listeners<string>();

/** Like `useState`, but it survives a refresh. Setting `null` forgets it. `name` says what is being written. */
export function useDraft<T>(name: string, blank: T): [T, (value: T | null) => void] {
  const key = draftKey(useView(), name);
  const [latest, setLatest] = useState<{ key: string; value: T | null }>();
  useListener(
    draftsReplaced,
    (replaced) => replaced === key && setLatest({ key, value: loadStored<T | null>(key, null) }),
  );
  function set(value: T | null) {
    saveStored(key, value === "" && blank === "" ? null : value);
    setLatest({ key, value });
  }
  return [latest?.key === key ? (latest.value ?? blank) : loadStored(key, blank), set];
}
