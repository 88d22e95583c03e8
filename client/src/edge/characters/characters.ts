import type { EdgeCharacter } from "../../protocol";
import type { View } from "../../room/view";
import { liveScene } from "../../ui/stage/Scene";
import { attributesOf } from "./attributes";

/** Every game has a `character` document, each in its own shape. */
export const charactersIn = (view: View): EdgeCharacter[] => view.all("character").filter((found) => "tag" in found);

export const characterOf = (view: View, id: string): EdgeCharacter | undefined =>
  charactersIn(view).find((character) => character.id === id);

export const ownCharacters = (view: View) => charactersIn(view).filter(({ seat }) => seat === view.you.seat);

/** A player who has yet to choose a character. */
export const needsCharacter = (view: View) => !view.gm && ownCharacters(view).length === 0;

/** Whether a phrase of the setting is blank, and the story has not begun without it. */
export function needsSetting(view: View): boolean {
  const begun = liveScene(view) ?? view.find("card") ?? view.find("clock") ?? view.entries.find(({ story }) => story);
  return !begun && attributesOf(view.one("edge_setting")).some(({ phrase }) => !phrase);
}
