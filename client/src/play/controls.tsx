import { Ellipsis } from "lucide";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Action, ActionOutcome, Challenge, Hand } from "../protocol";
import { useView } from "../room/hooks";
import type { View } from "../room/view";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

type Controlled = Action | ActionOutcome | Challenge | Hand;

/** What a seat may do about a part of the play. */
export interface Controls {
  /** Always shown, under the row. */
  moves?: ComponentChildren;
  /** Shown under a roll that is alone on the stage. Elsewhere a button unfolds them. */
  tools?: ComponentChildren;
  /** In place of that button. */
  menu?: ComponentChildren;
}

export type ControlsFor = (view: View, of: Controlled) => Controls;

export const ControlsContext = createContext<ControlsFor | undefined>(undefined);

/** The controls of a row or a head. They are its grid's items. */
export function PlayControls({ of, name }: { of: Controlled; name: string }) {
  const view = useView();
  const { moves, tools, menu } = useContext(ControlsContext)?.(view, of) ?? {};
  const [open, setOpen] = useState(false);
  return (
    <>
      {menu && <div class="play-menu">{menu}</div>}
      {tools && (
        <div class="play-menu play-unfold">
          <button type="button" aria-label={`Tools for ${name}`} aria-expanded={open} onClick={() => setOpen(!open)}>
            <Icon of={Ellipsis} />
          </button>
        </div>
      )}
      {moves && <div class="play-controls">{moves}</div>}
      {tools && <div class={classes("play-controls", !open && "play-folded")}>{tools}</div>}
    </>
  );
}
