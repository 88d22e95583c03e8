import { counted } from "../../games/wording";
import { useView } from "../../room/hooks";
import { Die } from "../../ui/dice/Die";
import type { Subject } from "../../ui/people/subjects";
import "./cast-tag-dice.css";

/** The Tag dice in front of one of the cast: one die and a count, since a full cast leaves each little room. */
export function CastTagDice({ subject }: { subject: Subject }) {
  const view = useView();
  const character = view.find("character", subject.id) ?? view.find("character_glimpse", subject.id);
  const count = character && "tag_dice" in character ? character.tag_dice : 0;
  return count > 0 ? (
    <span class="edge-cast-tags" role="img" aria-label={counted(count, "Tag die", "Tag dice")} title="Tag dice">
      <Die die={{ sides: 6, face: 0, mark: "plain" }} />
      {count > 1 ? `×${count}` : "Tag"}
    </span>
  ) : null;
}
