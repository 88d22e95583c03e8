import type { Command, Sheet, SheetGlimpse } from "../../protocol";
import type { View } from "../../room/view";

/** Every game has a `character` document, each in its own shape. */
export const sheetsIn = (view: View): Sheet[] => view.all("character").filter((found) => "kind" in found);

export const sheetOf = (view: View, id: string | undefined): Sheet | undefined =>
  sheetsIn(view).find((sheet) => sheet.id === id);

/** Everyone on stage, whether or not this seat may see their numbers. */
export const visibleCharacters = (view: View): (Sheet | SheetGlimpse)[] => [
  ...sheetsIn(view),
  ...view.all("character_glimpse").filter((found) => "kind" in found),
];

/** The room's Skills, and after them any that only this sheet has. */
export const skillsFor = (view: View, skills: Sheet["skills"] = {}): string[] => [
  ...new Set([...view.one("storypath_rules").skills, ...Object.keys(skills)]),
];

/** The command that shows a hidden character to the players. */
export const revealing = ({ id }: Sheet): Command => ({ type: "character.edit", character: id, hidden: false });
