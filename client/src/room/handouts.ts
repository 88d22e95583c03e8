import type { Handout } from "../protocol";
import type { View } from "./view";

/** Of the public handouts, a TV shows the one that was shown last, unless it is showing something other than the table. */
export function handoutOnShow(view: View): Handout | undefined {
  if (view.one("tv_remote").showing !== "table" || view.find("recap")) return undefined;
  return view
    .all("handout")
    .filter(({ audience }) => audience === "public")
    .reduce<Handout | undefined>(
      (last, each) => (last && last.on_show_since > each.on_show_since ? last : each),
      undefined,
    );
}
