import { toCommand } from "../../controls/Button";
import type { Command, Outline } from "../../protocol";
import type { View } from "../../room/view";

/** By type of document: the button's words, the command, its field for the id, and its other fields. */
const ACTIONS: Record<string, readonly [string, Command["type"], string, object?]> = {
  scene: ["Show", "scene.show", "scene"],
  handout: ["Show", "handout.show", "handout", { audience: "public" }],
  clue: ["Reveal", "page.reveal", "page"],
  npc: ["Reveal", "page.reveal", "page"],
  character: ["Reveal", "character.edit", "character", { hidden: false }],
  encounter: ["Start", "fight.start", "encounter", { roll: true }],
  random_table: ["Roll", "random_table.roll", "table"],
};

interface MainAction {
  label: string;
  /** The label with what it acts on. */
  name: string;
  command: Command;
}

/** What the GM does with a line of the binder in one tap. A player's note has to be opened first. */
export function mainAction(view: View, outline: Outline): MainAction | undefined {
  const { id, type, title, shown, audience, author } = outline;
  const [label, command, field, fields] = ACTIONS[type] ?? [];
  const done = type === "handout" ? audience === "public" || author : shown;
  const offer = view.gm && !done && command && field && view.offerFor(command, { [field]: id });
  return offer && label ? { label, name: `${label}: ${title}`, command: toCommand(offer, fields) } : undefined;
}
