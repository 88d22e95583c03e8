import type { EdgeCharacter } from "../../protocol";
import type { View } from "../../room/view";

/** Every game has a `character` document, each in its own shape. */
export const charactersIn = (view: View): EdgeCharacter[] => view.all("character").filter((found) => "tag" in found);

export const characterOf = (view: View, id: string): EdgeCharacter | undefined =>
  charactersIn(view).find((character) => character.id === id);
