import { displayOf } from "../../games/display";
import { useSettled, useView } from "../../room/hooks";
import { storyLines } from "../../room/storyLines";
import { useFreshRolls } from "../../room/useFreshRolls";
import { RollCard } from "../../ui/dice/RollCard";
import { Emphasis } from "../../ui/Emphasis";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { ClockFace } from "../../ui/stage/Clock";
import { SafetyCover } from "../../ui/stage/Safety";
import { heightInRem } from "./fit";
import type { Options } from "./options";

const MOST_UPCOMING = 6;
const MOST_CLOCKS = 6;

function Rolls({ options }: { options: Options }) {
  // A small source has room for one roll at a time.
  const room = Math.floor((heightInRem() - 4 * options.widgets.length) / 10);
  const rolls = useFreshRolls(options.hold, Math.max(1, Math.min(3, room)));
  return (
    <div class="rt-dice">
      {rolls.map((roll) => (
        <div key={roll.id} class="rt-widget rt-roll">
          <RollCard roll={roll} />
        </div>
      ))}
    </div>
  );
}

function Narrator() {
  const view = useSettled();
  const { seat, character, name } = view.one("spotlight");
  const player = view.seat(seat)?.name;
  return seat ? (
    <div class={`rt-widget rt-narrator ${seatColour(view, seat, character)}`} key={`${seat}:${character}`}>
      <Avatar seat={seat} subject={character} name={name} />
      <div class="rt-narrator-words">
        <p class="eyebrow one-line">Has the story{player !== name && ` · ${player}`}</p>
        <p class="rt-narrator-name serif one-line">{name}</p>
      </div>
    </div>
  ) : null;
}

function Order() {
  const { upcoming } = useSettled().one("spotlight");
  return upcoming.length ? (
    <div class="rt-widget rt-order">
      <span class="eyebrow">Next</span>
      {upcoming.slice(0, MOST_UPCOMING).map(({ seat, character, name }, index) => (
        <span key={index} class="rt-order-turn">
          <Avatar seat={seat} subject={character} name={name} />
          <span class="one-line">{name}</span>
        </span>
      ))}
    </div>
  ) : null;
}

function Ticker() {
  const line = storyLines(useSettled()).pop();
  return line ? (
    <div class="rt-widget rt-ticker" key={line.id}>
      <p class="serif clamped">
        <Emphasis text={line.text} />
      </p>
    </div>
  ) : null;
}

function Clocks() {
  const clocks = useView().all("clock").slice(-MOST_CLOCKS);
  return clocks.length ? (
    <div class="rt-widget rt-clocks">
      {clocks.map((clock) => (
        <ClockFace key={clock.id} clock={clock} />
      ))}
    </div>
  ) : null;
}

/** The overlay's widgets. `options.ts` lists their names, and the builder page their labels. */
export function Widgets({ options }: { options: Options }) {
  const { Resource } = displayOf(useView().game);
  const has = (widget: Options["widgets"][number]) => options.widgets.includes(widget);
  return (
    <>
      {has("dice") && <Rolls options={options} />}
      {has("ticker") && <Ticker />}
      {has("clocks") && <Clocks />}
      {has("order") && <Order />}
      <div class="rt-third">
        {has("narrator") && <Narrator />}
        {has("momentum") && Resource && (
          <div class="rt-widget rt-momentum">
            <Resource />
          </div>
        )}
      </div>
      <div class="rt-break">
        <SafetyCover />
      </div>
    </>
  );
}
