import { BookOpen, Clapperboard, House, type IconNode, Users } from "lucide";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { type Panel, type Place, type Section, useAdditions } from "../feature";

export interface PlaceContents {
  place: Place;
  title: string;
  icon: IconNode;
  sections: Section[];
  panels: Panel[];
}

const ICONS = { Binder: BookOpen, Cast: Users, Show: Clapperboard, Room: House };

/** Where this viewer finds what is put in a place. */
export const placeFor = (view: View, place: Place): Place => (place === "Show" && !view.gm ? "Binder" : place);

/** This viewer's places, each with what it holds for them now. */
export function usePlaces(): PlaceContents[] {
  const view = useView();
  const additions = useAdditions();
  function within<Part extends Section>(place: Place, parts: Part[]): Part[] {
    return parts
      .filter(
        (part) => placeFor(view, part.place) === place && (view.gm || !part.gmOnly) && (part.when?.(view) ?? true),
      )
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  }
  return (Object.keys(ICONS) as Place[])
    .filter((place) => placeFor(view, place) === place)
    .map((place) => ({
      place,
      title: place === "Binder" && !view.gm ? "Journal" : place,
      icon: ICONS[place],
      sections: within(
        place,
        additions.flatMap((each) => each.sections ?? []),
      ),
      panels: within(
        place,
        additions.flatMap((each) => each.panels ?? []),
      ),
    }));
}
