import { CommandButton } from "../../controls/Button";
import type { ControlsFor } from "../../play/controls";
import { Joining } from "./moves/Joining";
import { Overrules } from "./Overrules";

/** What the GM may do, on the stage, to the challenge and to each hand. */
export const controls: ControlsFor = (view, of) => {
  if ("dice" in of) return { menu: view.gm && <Overrules hand={of} /> };
  const abandon = view.offer("challenge.abandon");
  const tools = abandon && (
    <div class="row end">
      {view.gm && <Joining />}
      <CommandButton offer={abandon} look="quiet" confirm="It ends with no conclusion. Tag dice and tips go back." />
    </div>
  );
  return { tools };
};
