import { Ban } from "lucide";
import { useState } from "preact/hooks";
import { CommandButton } from "../../../controls/Button";
import type { Challenge } from "../../../protocol";
import { useView } from "../../../room/hooks";
import type { View } from "../../../room/view";
import { Emphasis } from "../../../ui/Emphasis";
import { characterOf } from "../../characters/characters";

/** The narrations that are open to a veto, oldest first. `own` ones describe a character that this seat plays. */
export function openVetoes(view: View, { hands }: Challenge) {
  return hands
    .flatMap(({ vetoable }) => vetoable)
    .flatMap(({ entry, character: id }) => {
      const character = characterOf(view, id);
      if (!character) return [];
      return { entry, name: character.name, own: character.seat ? character.seat === view.you.seat : view.gm };
    })
    .toSorted((a, b) => a.entry - b.entry);
}

/** The newest narration that this seat may veto. It stays until it is answered, or the challenge closes. */
export function Vetoes({ challenge, standingIn }: { challenge: Challenge; standingIn: boolean }) {
  const view = useView();
  const [whole, setWhole] = useState(false);
  const open = openVetoes(view, challenge).findLast(({ own }) => own || (standingIn && view.gm));
  if (!open) return null;
  const fields = { entry: open.entry };
  const told = view.ofKind("narration").find(({ id }) => id === open.entry);
  const words = told?.said ? `${told.name}: ${told.said}` : (told?.text ?? `An earlier 6 described ${open.name}.`);
  return (
    <div key={open.entry} class="row edge-veto">
      <button type="button" class="grow hint" aria-expanded={whole} onClick={() => setWhole(!whole)}>
        <span class={whole ? undefined : "clamped"}>
          <Emphasis text={words} />
        </span>
      </button>
      <CommandButton offer={view.offerFor("narration.accept", fields)} look="quiet" />
      <CommandButton offer={view.offerFor("narration.veto", fields)} icon={Ban} look="danger" />
    </div>
  );
}
