import { useSettled } from "../../../room/hooks";
import { Avatar } from "../../../ui/people/Avatar";
import type { Widget } from "../widget";

const MOST_UPCOMING = 6;

export const order: Widget = {
  label: "Turn order",
  size: [24, 2.8],
  Body() {
    const { upcoming } = useSettled().one("spotlight");
    return upcoming.length ? (
      <div class="rt-widget rt-order">
        <span class="eyebrow">Next</span>
        {upcoming.slice(0, MOST_UPCOMING).map(({ seat, character, name }, index) => (
          <span key={index} class="rt-order-turn">
            <Avatar seat={seat} subject={character} name={name} />
            <span class="one-line">{name}</span>
          </span>
        ))}
      </div>
    ) : null;
  },
};
