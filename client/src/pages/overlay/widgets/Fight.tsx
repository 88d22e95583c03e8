import { useSettled } from "../../../room/hooks";
import { lazyBody, type Widget } from "../widget";

const FightSides = lazyBody(() => import("./FightSides"));

export const fight: Widget = {
  label: "Fight",
  size: [49, 5.4],
  Body: (props) => (useSettled().find("fight") ? <FightSides {...props} /> : null),
};
