import type { CharacterCounter, FreeCharacter } from "../protocol";
import type { View } from "../room/view";

/** Every game has a `character` document, each in its own shape. */
export const charactersIn = (view: View): FreeCharacter[] => view.all("character").filter((found) => "rolls" in found);

export const counterText = ({ value, most }: CharacterCounter): string => (most ? `${value}/${most}` : `${value}`);
