import { useSettled } from "../../../room/hooks";
import { storyLines } from "../../../room/showing/storyLines";
import { Emphasis } from "../../../ui/Emphasis";
import type { Widget } from "../widget";

export const ticker: Widget = {
  label: "Story ticker",
  size: [36, 3.1],
  Body() {
    const line = storyLines(useSettled()).pop();
    return line ? (
      <div class="rt-widget rt-ticker" key={line.id}>
        <p class="serif clamped">
          <Emphasis text={line.text} />
        </p>
      </div>
    ) : null;
  },
};
