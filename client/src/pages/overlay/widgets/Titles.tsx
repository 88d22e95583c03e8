import { useView } from "../../../room/hooks";
import { TitleCardFace, titleCardOnShow } from "../../../stage/pages/TitleCardFace";
import { LayerBoxContext } from "../../../stage/useBox";
import type { Widget } from "../widget";

/** The room that the card sets its text for, in rem. */
const BOX = { width: 46, height: 32 };

export const titles: Widget = {
  label: "Title cards",
  size: [46, 12],
  placement: { x: 50, y: 35, scale: 1 },
  Body() {
    const card = titleCardOnShow(useView());
    return card ? (
      <div class="rt-widget rt-titles" key={card.since} style={{ width: `${BOX.width}rem` }}>
        <LayerBoxContext.Provider value={BOX}>
          <TitleCardFace card={card} />
        </LayerBoxContext.Provider>
      </div>
    ) : null;
  },
};
