import { displayOf } from "../../../games/display";
import type { Roll } from "../../../protocol";
import { useRoom } from "../../../room/hooks";
import { useRollQueue } from "../../../room/showing/useRollQueue";
import { RollCard } from "../../../ui/dice/RollCard";
import type { Widget } from "../widget";

export const dice: Widget = {
  label: "Dice",
  size: [27, 9],
  Body({ hold, rolls }) {
    const { view, connection } = useRoom();
    const { awaitsOutcome, outcomeOf, isSideRoll } = displayOf(view.game);
    const stays = (roll: number) => Boolean(awaitsOutcome?.(view, roll));
    // A roll is queued before this is drawn with it.
    const wanted = (roll: Roll) => !isSideRoll?.(connection.state.view ?? view, roll);
    const shown = useRollQueue({ seconds: hold, atOnce: rolls, wanted, stays, recalls: outcomeOf });
    return (
      <div class="rt-dice">
        {shown.map(({ roll, thrown }) => (
          <div key={roll.id} class="rt-widget rt-roll">
            <RollCard roll={roll} thrown={thrown} />
          </div>
        ))}
      </div>
    );
  },
};
