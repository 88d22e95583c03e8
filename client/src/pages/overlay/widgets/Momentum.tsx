import { displayOf } from "../../../games/display";
import { useView } from "../../../room/hooks";
import type { Widget } from "../widget";

export const momentum: Widget = {
  label: "Momentum",
  size: [10, 4.2],
  Body() {
    const { Resource } = displayOf(useView().game);
    return Resource ? (
      <div class="rt-widget rt-momentum">
        <Resource />
      </div>
    ) : null;
  },
};
