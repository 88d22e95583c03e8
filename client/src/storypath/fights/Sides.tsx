import { Check } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Fight, Fighter } from "../../protocol";
import { useSettled } from "../../room/hooks";
import { useElapsed } from "../../room/useElapsed";
import { useStage } from "../../stage/context";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { findSubject } from "../../ui/people/subjects";
import { HarmMeter, harmWords, StatusBadges } from "./Badges";
import { pickFighter, usePickedFighter } from "./picked";
import "./sides.css";

const SECONDS_OF_BLOW = 3;
/** The most on one side with two lines of words each, and with a name at all. */
const MOST_ROOMY = 6;
const MOST_NAMED = 12;

/** The injury that this character has just taken. One from before the screen opened does not count. */
function useFreshInjury(character: string) {
  const view = useSettled();
  const [opened] = useState(view.newest);
  const injury = view
    .ofKind("injury")
    .filter((each) => each.character === character && each.id > opened)
    .pop();
  const over = useElapsed(injury?.id ?? 0, SECONDS_OF_BLOW);
  return injury && !injury.struck && !over ? injury : undefined;
}

function FighterTile({ fighter, fight }: { fighter: Fighter; fight: Fight }) {
  const { character, name, acted, out, fled, initiative } = fighter;
  const view = useSettled();
  const { onOpen } = useStage();
  const picked = usePickedFighter() === character;
  const injury = useFreshInjury(character);
  const seat = findSubject(view, character)?.seat;
  const current = fight.current === character;
  const place = useRef<HTMLLIElement>(null);
  const news = current || Boolean(injury);
  // A phone's row scrolls sideways. `scrollIntoView` would move the stage too.
  useEffect(() => {
    const row = place.current?.parentElement;
    if (!news || !row || !place.current) return;
    const [own, around] = [place.current.getBoundingClientRect(), row.getBoundingClientRect()];
    row.scrollLeft += Math.max(0, own.right - around.right) + Math.min(0, own.left - around.left);
  }, [news]);
  const attacked = view.all("action").some(({ opposition }) => opposition?.character === character);
  const statuses = view.find("statuses", character)?.held.map((each) => each.name) ?? [];
  const hurt = view.find("harm_look", character) ? [harmWords(view, character)] : [];
  const state = fled ? "Fled" : (out ? hurt : [...hurt, ...statuses]).join(", ");
  // Copies differ only by their number, so it is never the part that is cut.
  const [, stem = name, number] = name.match(/^(.+) (\d+)$/) ?? [];
  const look = classes(
    "fighter glass",
    fighter.side === "players" && seatColour(view, seat, character),
    current && "fighter-current",
    acted && !current && "fighter-done",
    (out || fled) && "fighter-gone",
    (picked || attacked) && "fighter-aimed",
    injury && "fighter-hit",
  );
  const body = (
    <>
      <span class="fighter-portrait">
        <Avatar seat={seat} subject={character} name={name} />
        {acted && !out && !fled && (
          <span class="fighter-acted">
            <Icon of={Check} />
          </span>
        )}
      </span>
      <span class="fighter-words">
        <span class="fighter-name serif">
          <span class="fighter-stem one-line">{stem}</span> {number && <span class="fighter-number">{number}</span>}
        </span>
        <HarmMeter character={character} />
        <span class="fighter-state soft one-line">
          {state || (fight.round < 2 && initiative !== null ? `Initiative ${initiative}` : "Unhurt")}
        </span>
        <span class="visually-hidden">{current ? "Has the turn" : acted && "Has acted"}</span>
      </span>
      <StatusBadges character={character} />
      {injury && (
        <span key={injury.id} class="fighter-blow serif" aria-hidden="true">
          −{injury.damage}
        </span>
      )}
    </>
  );
  return (
    <li ref={place}>
      {onOpen ? (
        <button
          type="button"
          class={look}
          title={name}
          aria-pressed={picked}
          onClick={() => pickFighter(picked ? null : character)}
        >
          {body}
        </button>
      ) : (
        <div class={look}>{body}</div>
      )}
    </li>
  );
}

/** How much of the width a side takes, against the other's. */
const shareOf = (fighters: number) => (fighters > MOST_NAMED ? MOST_ROOMY : Math.max(fighters, 3));

/** The two sides of the fight, each in order of initiative. On the table, a tap picks a fighter. */
export function Sides() {
  const fight = useSettled().find("fight");
  if (!fight) return null;
  const sides = (["players", "foes"] as const).map((side) => fight.fighters.filter((each) => each.side === side));
  const most = Math.max(...sides.map(({ length }) => length));
  const list = (fighters: Fighter[] = [], label: string) => (
    <ul class="fight-side" aria-label={label} style={{ "--share": String(shareOf(fighters.length)) }}>
      {fighters.map((fighter) => (
        <FighterTile key={fighter.character} fighter={fighter} fight={fight} />
      ))}
    </ul>
  );
  return (
    <section
      class={classes("fight-sides", most > MOST_ROOMY && "fight-many", most > MOST_NAMED && "fight-horde")}
      aria-label="The fight"
    >
      {list(sides[0], "The players’ side")}
      <p key={fight.round} class="fight-round glass">
        <span class="soft">Round</span> <b class="serif">{fight.round || "–"}</b>
      </p>
      {list(sides[1], "Their foes")}
    </section>
  );
}
