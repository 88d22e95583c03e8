import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { useListener, useView } from "../../room/hooks";
import { Listeners } from "../../room/listeners";
import { sheetOf, sheetsIn } from "./sheets";

interface Taken {
  character: string;
  /** The ready-made character's. */
  name: string;
}

/** Emits when this seat has taken a ready-made character that looked free. */
export const takenAsFree = new Listeners<Taken>();

/** Tells a player that someone else took the same ready-made character a moment before. */
export function SameCharacter() {
  const view = useView();
  const [taken, setTaken] = useState<Taken>();
  useListener(takenAsFree, setTaken);
  const copy = taken && sheetOf(view, taken.character);
  const first = sheetsIn(view).find(({ name }) => name === taken?.name);
  if (!copy || !first || first.id === copy.id) return null;
  return (
    <div class="panel inbox row" role="status">
      <p class="grow sp-question">
        <b>{view.seat(first.seat)?.name ?? "Someone"}</b> chose {first.name} just before you.
      </p>
      <CommandButton offer={view.offerFor("character.retire", { character: copy.id })} look="primary">
        Choose again
      </CommandButton>
      <Button look="quiet" onClick={() => setTaken(undefined)}>
        Keep my copy
      </Button>
    </div>
  );
}
