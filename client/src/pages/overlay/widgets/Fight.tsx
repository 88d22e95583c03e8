import { useSettled } from "../../../room/hooks";
import { Sides } from "../../../storypath/fights/Sides";
import type { Widget } from "../widget";

/** In em: one fighter's tile, and the round between the sides. */
const TILE_WIDTH = 12;
const ROUND_WIDTH = 6;
const MOST_ABREAST = 3;

export const fight: Widget = {
  label: "Fight",
  size: [49, 5.4],
  Body() {
    const fighters = useSettled().find("fight")?.fighters;
    if (!fighters) return null;
    const foes = fighters.filter(({ side }) => side === "foes").length;
    const most = Math.max(1, foes, fighters.length - foes);
    const abreast = most === 4 ? 2 : Math.min(most, MOST_ABREAST);
    return (
      <div class="rt-widget rt-fight" style={{ width: `${2 * abreast * TILE_WIDTH + ROUND_WIDTH}em` }}>
        <Sides />
      </div>
    );
  },
};
