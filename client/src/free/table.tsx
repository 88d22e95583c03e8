import { CommandButton } from "../controls/Button";
import type { GameTable } from "../games/game";
import { SIDES } from "../table/chat/sides";
import { Die } from "../ui/dice/Die";
import "./table.css";

function Move() {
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
    </div>
  );
}

function HowToPlay() {
  return (
    <>
      <p>This table has no rules of its own: bring any game.</p>
      <ul>
        <li>
          Tap a die to throw it, or roll in chat as you would elsewhere: <b>/r 4d6k3</b>, <b>/r 7d10&gt;8</b>, or{" "}
          <b>/gmr 1d20</b> in secret.
        </li>
        <li>The spotlight shows who has the story. Ask for it, or pass it on when you are done.</li>
        <li>Bring in cards for the Plot Points, Extras and Conflicts that everyone should keep in mind.</li>
        <li>The GM sets scenes, shows handouts and runs clocks.</li>
      </ul>
    </>
  );
}

export default { Move, HowToPlay } satisfies GameTable;
