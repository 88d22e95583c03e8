import type { GameDisplay } from "../games/game";
import { useView } from "../room/hooks";
import type { Subject } from "../ui/people/subjects";
import { counterText } from "./characters";
import "./display.css";

/** A character's first counter, in front of them on the stage. */
function CastCounter({ subject }: { subject: Subject }) {
  const view = useView();
  const character = view.find("character", subject.id) ?? view.find("character_glimpse", subject.id);
  const counter = character && "counters" in character && character.counters[0];
  return counter ? (
    <span class="free-cast-counter">
      <span>{counter.name}</span> <b>{counterText(counter)}</b>
    </span>
  ) : null;
}

export default { CastBadges: CastCounter } satisfies GameDisplay;
