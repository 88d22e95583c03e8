import { useView } from "../../../room/hooks";
import { ClockFace } from "../../../ui/stage/Clock";
import type { Widget } from "../widget";

const MOST_CLOCKS = 6;

export const clocks: Widget = {
  label: "Clocks",
  size: [14, 3.8],
  Body() {
    const shown = useView().all("clock").slice(-MOST_CLOCKS);
    return shown.length ? (
      <div class="rt-widget rt-clocks">
        {shown.map((clock) => (
          <ClockFace key={clock.id} clock={clock} />
        ))}
      </div>
    ) : null;
  },
};
