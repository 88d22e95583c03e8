import type { ComponentType } from "preact";
import type { GameTv } from "../games/game";
import type { Challenge, Conclusion, Hand, Narration } from "../protocol";
import { useElapsed } from "../room/elapsed";
import { useSettled, useView } from "../room/hooks";
import { classes } from "../ui/look";
import { seatColour } from "../ui/people/Avatar";
import { Deed, diceOnShow, HandAvatar, HandDice, HandWords, OrderLine, Steps, useChallenge } from "./challenge/hands";
import { freshConclusion, hintFor, holdsDice, isAwaited, lineUp, nameOf, narrations } from "./challenge/state";
import { Telling, Trail } from "./challenge/telling";
import { settingOnShow, TvSetting } from "./characters/TvSetting";
import "./tv.css";

/** The room under the title, in rem. */
const WIDTH = 64;
const HEIGHT = 26;
const MOST_HANDS = 12;
const ENDING_SECONDS = 60;

/** The side of the largest dice of which `count` fit a box, in as many rows as suits. */
function fitted(count: number, width: number, height: number, largest: number): number {
  const sides = [1, 2, 3, 4].map((rows) => Math.min(height / rows, width / Math.ceil(Math.max(count, 1) / rows)));
  return Math.min(largest, Math.max(...sides));
}

/** With more hands than fit, those that the table waits for stay on screen. */
function onScreen(challenge: Challenge): Hand[] {
  const hands = lineUp(challenge);
  const first = hands.findIndex((hand) => isAwaited(challenge, hand));
  return hands.slice(Math.max(0, Math.min(first, hands.length - MOST_HANDS))).slice(0, MOST_HANDS);
}

interface HandCardProps {
  challenge: Challenge;
  hand: Hand;
  side: number;
  /** Where what the hand rolls for stands, if there is room for it. */
  deed?: "below" | "beside";
}

function HandCard({ challenge, hand, side, deed }: HandCardProps) {
  const lit = isAwaited(challenge, hand);
  const spent = challenge.phase.name === "narrating" && !holdsDice(hand);
  return (
    <li
      class={classes(
        "edge-tv-hand",
        seatColour(useView(), hand.seat, hand.character),
        lit && "edge-lit",
        spent && "edge-spent",
      )}
    >
      <HandAvatar hand={hand} />
      <HandWords challenge={challenge} hand={hand} withDeed={deed === "beside"} />
      {/* A die and its margins are 2.55 em across. */}
      <div class="edge-tv-dice" style={hand.roll ? { fontSize: `${side / 2.55}rem` } : undefined}>
        <HandDice challenge={challenge} hand={hand} />
      </div>
      {deed === "below" && <Deed challenge={challenge} hand={hand} />}
    </li>
  );
}

function Spread({ challenge }: { challenge: Challenge }) {
  const everyone = onScreen(challenge);
  const columns = everyone.length > 6 ? 3 : 2;
  // In a crowd the dice that leave play at once give up their room to those that count.
  const counting = (hand: Hand) => ({ ...hand, dice: hand.dice.filter(({ fate }) => fate !== "neutral") });
  const hands = columns > 2 ? everyone.map(counting) : everyone;
  const rows = Math.max(2, Math.ceil(hands.length / columns));
  const [size, above] = rows > 3 ? [1.15, 4.2] : rows > 2 ? [1.4, 5] : [1.8, 8];
  const deed = columns > 2 ? undefined : rows > 2 ? "beside" : "below";
  const style = { gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))` };
  return (
    <ul class="edge-tv-spread" style={{ ...style, fontSize: `${size}rem` }}>
      {hands.map((hand) => {
        const side = fitted(hand.dice.length, WIDTH / columns - 3, HEIGHT / rows - above, 5.5);
        return <HandCard key={hand.id} challenge={challenge} hand={hand} side={side} deed={deed} />;
      })}
    </ul>
  );
}

function Column({ challenge }: { challenge: Challenge }) {
  const hands = onScreen(challenge);
  const height = Math.min(5.2, HEIGHT / hands.length);
  const most = Math.max(...hands.map((hand) => diceOnShow(challenge, hand).length));
  return (
    <ol class={classes("edge-tv-column", hands.length > 7 && "edge-tv-crowd")}>
      {hands.map((hand) => (
        <HandCard key={hand.id} challenge={challenge} hand={hand} side={fitted(most, 15, height - 0.5, 3.8)} />
      ))}
    </ol>
  );
}

function Told({ told }: { told: Narration | Conclusion }) {
  const { length } = told.said;
  return (
    <div
      key={told.id}
      class={classes("edge-tv-told", length > 110 && "edge-tv-long", length > 260 && "edge-tv-longer")}
    >
      <Telling told={told} />
    </div>
  );
}

function Centre({ challenge }: { challenge: Challenge }) {
  const { phase } = challenge;
  const told = narrations(useSettled(), challenge.id).pop();
  if (phase.name === "choosing") {
    return (
      <div class="edge-tv-choice">
        {phase.orders.map((order) => (
          <div key={order.goes}>
            <h3>Go {order.goes}</h3>
            <OrderLine challenge={challenge} order={order} />
          </div>
        ))}
      </div>
    );
  }
  if (told) return <Told told={told} />;
  const opens =
    phase.name === "narrating" ? `${nameOf(challenge, phase.hand)} begins…` : "The dice have nothing to say.";
  return <p class="edge-tv-cue serif">{opens}</p>;
}

/** A table that talks aloud writes nothing to move the story on, so in time the setting or the scene takes over. */
function Ending({ conclusion, Idle }: { conclusion: Conclusion; Idle: ComponentType }) {
  const view = useView();
  const read = useElapsed(conclusion.id, ENDING_SECONDS);
  if (read) return settingOnShow(view) ? <TvSetting /> : <Idle />;
  return (
    <section class="edge-tv edge-tv-ending">
      <p class="eyebrow">And so it ends</p>
      <h2 class="one-line">{conclusion.title}</h2>
      <Told told={conclusion} />
      <Trail challenge={conclusion.challenge} />
    </section>
  );
}

function Stage({ Idle }: { Idle: ComponentType }) {
  const challenge = useChallenge();
  const conclusion = freshConclusion(useView());
  if (!challenge)
    return conclusion ? <Ending key={conclusion.id} conclusion={conclusion} Idle={Idle} /> : <TvSetting />;
  const { phase } = challenge;
  return (
    <section class="edge-tv" data-phase={phase.name}>
      <h2 class="one-line">{challenge.title}</h2>
      <div class="edge-tv-hint">
        <Steps challenge={challenge} />
        <p class="soft one-line">{hintFor(challenge)}</p>
      </div>
      {phase.name === "rolling" || phase.name === "cancelling" || phase.name === "tied" ? (
        <Spread challenge={challenge} />
      ) : (
        <div class="edge-tv-split">
          <Centre challenge={challenge} />
          {phase.name === "concluding" ? (
            <div class="edge-tv-last">
              <p class="eyebrow">The last word</p>
              <h3 class="clamped">{nameOf(challenge, phase.hand)}</h3>
              <Trail challenge={challenge.id} />
            </div>
          ) : (
            <Column challenge={challenge} />
          )}
        </div>
      )}
    </section>
  );
}

export default {
  inPlay: (view) => Boolean(view.find("challenge") ?? freshConclusion(view)) || settingOnShow(view),
  playedAt: (view) =>
    view.entries.filter(({ kind }) => ["challenge", "narration", "conclusion"].includes(kind)).map(({ id }) => id),
  Stage,
} satisfies GameTv;
