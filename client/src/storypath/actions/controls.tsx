import type { ControlsFor } from "../../play/controls";
import { OutcomeActions } from "../feed";
import { withKit } from "../kit";
import { ActionMoves, ActionTools } from "./ActionControls";
import { seatOf } from "./actions";

const Moves = withKit(ActionMoves);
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
  const any = view.gm || view.offer("action.reveal", about) || view.offer("action.void", about);
  return { moves: <Moves action={of} own={own} />, tools: any && <Tools action={of} own={own} /> };
};
