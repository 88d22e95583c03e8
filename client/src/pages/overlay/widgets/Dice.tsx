import { displayOf } from "../../../games/display";
import { useView } from "../../../room/hooks";
import { useRollQueue } from "../../../room/useFreshRolls";
import { RollCard } from "../../../ui/dice/RollCard";
import type { Widget } from "../widget";

export const dice: Widget = {
  label: "Dice",
  size: [27, 9],
  Body({ hold, rolls }) {
    const view = useView();
    const { awaitsOutcome, outcomeOf } = displayOf(view.game);
    const stays = (roll: number) => Boolean(awaitsOutcome?.(view, roll));
    const shown = useRollQueue({ seconds: hold, atOnce: rolls, stays, recalls: outcomeOf });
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
