import type { ControlsFor } from "../../play/controls";
import { OutcomeActions } from "../feed";
import { withKit } from "../kit";
import { ActionTools, mayPlace } from "./ActionControls";
import { seatOf } from "./actions";
import { GrantingArts } from "./GrantingArts";

const Tools = withKit(ActionTools);

/** What a seat may do, on the stage, about a roll or its outcome. */
export const controls: ControlsFor = (view, of) => {
  if ("kind" in of) {
    const any = view.offerOn("outcome.reveal", of) ?? view.offerOn("outcome.void", of);
    const tools = any && (
      <div class="row end sp-chips">
        <OutcomeActions entry={of} />
      </div>
    );
    return { tools };
  }
  if (!("pair" in of)) return {};
  const about = { action: of.id };
  const own = seatOf(view, of) === view.you.seat;
  const any =
    view.gm || (own && mayPlace(view, of)) || view.offer("action.reveal", about) || view.offer("action.void", about);
  return { moves: <GrantingArts action={of} />, tools: any && <Tools action={of} own={own} /> };
};
