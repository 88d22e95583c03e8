import { useState } from "preact/hooks";
import { useListener } from "../../room/hooks";
import { Listeners } from "../../room/listeners";

const changes = new Listeners<string | null>();
let picked: string | null = null;

/** Chooses the fighter whom the move bar is about, or with null nobody. */
export function pickFighter(character: string | null): void {
  picked = character;
  changes.emit(character);
}

export function usePickedFighter(): string | null {
  const [value, setValue] = useState(picked);
  useListener(changes, setValue);
  return value;
}
