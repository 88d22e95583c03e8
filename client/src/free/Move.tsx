import { CommandButton } from "../controls/Button";
import { useView } from "../room/hooks";
import { SIDES } from "../table/chat/sides";
import { Die } from "../ui/dice/Die";
import { charactersIn } from "./characters";
import "./table.css";

/** The rest are on the sheet. */
const MOST_ROLLS = 4;

/** The first rolls of a player's character: of several, the one in the spotlight. */
function SheetRolls() {
  const view = useView();
  const own = view.gm ? [] : charactersIn(view).filter(({ seat }) => seat === view.you.seat);
  const character = own.find(({ id }) => id === view.one("spotlight").character) ?? own[0];
  if (!character?.rolls.length) return null;
  return (
    <fieldset class="saved-rolls free-quick-rolls" aria-label={`Rolls of ${character.name}`}>
      {character.rolls.slice(0, MOST_ROLLS).map(({ name, text }) => (
        <CommandButton
          key={name}
          title={text}
          command={{ type: "character.roll", character: character.id, roll: name }}
        >
          <span class="one-line">{name}</span>
        </CommandButton>
      ))}
    </fieldset>
  );
}

export function Move() {
  return (
    <div class="row tray-dice free-dice">
      {SIDES.map((sides) => (
        <CommandButton
          key={sides}
          look="bare"
          label={`Throw a die of ${sides} sides`}
          command={{ type: "chat.say", text: `/r 1d${sides}` }}
        >
          <Die die={{ sides, face: sides, mark: "plain" }} />
        </CommandButton>
      ))}
      <SheetRolls />
    </div>
  );
}
