import { useView } from "../../../room/hooks";
import { lazyBody, type Widget } from "../widget";

const TitleCard = lazyBody(() => import("./TitleCard"));

export const titles: Widget = {
  label: "Title cards",
  size: [46, 12],
  placement: { x: 50, y: 35, scale: 1 },
  Body: (props) => (useView().find("title_card") ? <TitleCard {...props} /> : null),
};
