import type { Handout } from "../../protocol";
import type { View } from "../view";

/** Of the public handouts, a TV shows the one that was shown last, unless it is showing something other than the table. */
export function handoutOnShow(view: View): Handout | undefined {
  if (view.one("tv_remote").showing !== "table" || view.find("recap")) return undefined;
  const shown = view.all("handout").filter(({ audience }) => audience === "public");
  const latest = Math.max(...shown.map(({ on_show_since }) => on_show_since));
  return shown.filter(({ on_show_since }) => on_show_since === latest).pop();
}
