import type { Recap } from "../../protocol";
import type { View } from "../view";

interface Showing extends Pick<Recap, "title" | "moments"> {
  threads: { heading: string; titles: string[] }[];
}

/** The recap that is on show, less whatever has been struck or taken out of play since it was opened. */
export function recapOnShow(view: View): Showing | undefined {
  const recap = view.find("recap");
  if (!recap) return undefined;
  const changes = new Map(view.ofKind("revision").map(({ revises, change }) => [revises, change]));
  const inPlay = view.all("card").map(({ title }) => title);
  const threads = [
    { heading: "Still open", titles: recap.conflicts.filter((title) => inPlay.includes(title)) },
    { heading: "Now true", titles: recap.facts.filter((title) => inPlay.includes(title)) },
  ];
  return {
    title: recap.title,
    moments: recap.moments.filter(({ entry }) => changes.get(entry) !== "struck"),
    threads: threads.filter(({ titles }) => titles.length > 0),
  };
}
