import { useSettled } from "../../../room/hooks";
import { Avatar, seatColour } from "../../../ui/people/Avatar";
import type { Widget } from "../widget";

export const narrator: Widget = {
  label: "Narrator",
  size: [16, 4.2],
  Body() {
    const view = useSettled();
    const { seat, character, name } = view.one("spotlight");
    const player = view.seat(seat)?.name;
    return seat ? (
      <div class={`rt-widget rt-narrator ${seatColour(view, seat, character)}`} key={`${seat}:${character}`}>
        <Avatar seat={seat} subject={character} name={name} />
        <div class="rt-narrator-words">
          <p class="eyebrow one-line">Has the story{player !== name && ` · ${player}`}</p>
          <p class="rt-narrator-name serif one-line">{name}</p>
        </div>
      </div>
    ) : null;
  },
};
