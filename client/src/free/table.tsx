import { EyeOff } from "lucide";
import { CommandButton } from "../controls/Button";
import type { GameTable } from "../games/game";
import type { Roll } from "../protocol";
import { useFreshRolls } from "../room/useFreshRolls";
import { SIDES } from "../table/chat/DiceTray";
import { Die } from "../ui/dice/Die";
import { RollCard } from "../ui/dice/RollCard";
import { Icon } from "../ui/Icon";
import "./table.css";

function StageRoll({ roll }: { roll: Roll }) {
  if (roll.audience === "public" || roll.audience === "table") return <RollCard roll={roll} />;
  return (
    <div class="free-secret">
      <p class="hint">
        <Icon of={EyeOff} /> <b>Secret.</b> The rest of the table cannot see this roll.
      </p>
      <RollCard roll={roll} />
    </div>
  );
}

function Stage() {
  const rolls = useFreshRolls(60, 2);
  return (
    <section class="stack" aria-label="Latest rolls">
      <div class="panel stack free-dice">
        <div class="row tray-dice">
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
        <p class="hint">
          Tap a die to throw it. For more, type <b>/r 2d6+1</b> under the feed.
        </p>
      </div>
      {rolls.toReversed().map((roll) => (
        <StageRoll key={roll.id} roll={roll} />
      ))}
    </section>
  );
}

function HowToPlay() {
  return (
    <>
      <p>This table has no rules of its own: bring any game.</p>
      <ul>
        <li>
          Roll in chat, as you would elsewhere: <b>/r 4d6k3</b>, <b>/r 7d10&gt;8</b>, or <b>/gmr 1d20</b> in secret.
        </li>
        <li>The spotlight shows who has the story. Ask for it, or pass it on when you are done.</li>
        <li>Bring in cards for the Plot Points, Extras and Conflicts that everyone should keep in mind.</li>
        <li>The GM sets scenes, shows handouts and runs clocks.</li>
      </ul>
    </>
  );
}

export default { Stage, HowToPlay } satisfies GameTable;
