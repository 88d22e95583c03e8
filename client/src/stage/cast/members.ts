import type { View } from "../../room/view";
import type { Subject } from "../../ui/people/subjects";

/** The players' characters, and each player who has none. A character that only this seat sees is left out. */
export function castOf(view: View): Subject[] {
  const players = view.all("seat").filter(({ gm }) => !gm);
  const isPlayers = (seat: string | null) => players.some(({ id }) => id === seat);
  const characters = [...view.all("character"), ...view.all("character_glimpse")]
    // A game whose characters have kinds keeps the GM's off the stage.
    .filter((each) => ("kind" in each ? each.kind === "full" && isPlayers(each.seat) : true))
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map(({ id, name, seat }): Subject => ({ id, name, seat, kind: "character" }));
  const without = players.filter(({ id }) => !characters.some(({ seat }) => seat === id));
  return [...characters, ...without.map(({ id, name }): Subject => ({ id, name, seat: id, kind: "person" }))];
}

/** Whoever has the story, as one of `cast` if they are in it. */
export function speakerOf(view: View, cast: readonly Subject[]): Subject | undefined {
  const { seat, character, name } = view.one("spotlight");
  if (!seat) return undefined;
  const found = cast.find((each) => (character ? each.id === character : each.seat === seat));
  return found ?? { id: character ?? seat, name: name ?? "", seat, kind: character ? "character" : "person" };
}
