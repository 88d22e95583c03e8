import type { ComponentType } from "preact";
import type { GameTv } from "../games/game";
import type { Challenge, Conclusion, Hand, Narration } from "../protocol";
import { useSettled, useView } from "../room/hooks";
import { useElapsed } from "../room/useElapsed";
import { classes } from "../ui/classes";
import { seatColour } from "../ui/people/Avatar";
import { ActionLabel, diceOnShow, HandAvatar, HandDice, HandWords, OrderLine, Steps } from "./challenge/hands";
import { freshConclusion, handsInOrder, hintFor, holdsDice, isAwaited, nameOf, narrations } from "./challenge/state";
import { Telling, ToldDice } from "./challenge/telling";
import { useChallenge } from "./challenge/useChallenge";
import { settingOnShow, TvSetting } from "./characters/TvSetting";
import "./tv.css";

/** The space under the title, in rem. */
const WIDTH = 64;
const HEIGHT = 26;
const MOST_HANDS = 12;
const ENDING_SECONDS = 60;

/** The side of the largest dice of which `count` fit a box, in as many rows as suits. */
function dieSize(count: number, width: number, height: number, largest: number): number {
  const sides = [1, 2, 3, 4].map((rows) => Math.min(height / rows, width / Math.ceil(Math.max(count, 1) / rows)));
  return Math.min(largest, Math.max(...sides));
}

/** With more hands than fit, those that the table waits for stay on screen. */
function onScreen(challenge: Challenge): Hand[] {
  const hands = handsInOrder(challenge);
  const first = hands.findIndex((hand) => isAwaited(challenge, hand));
  return hands.slice(Math.max(0, Math.min(first, hands.length - MOST_HANDS))).slice(0, MOST_HANDS);
}

interface HandCardProps {
  challenge: Challenge;
  hand: Hand;
  side: number;
  /** Where the hand's action label goes. With none, there is no room for it. */
  action?: "below" | "beside";
}

function HandCard({ challenge, hand, side, action }: HandCardProps) {
  const awaited = isAwaited(challenge, hand);
  const spent = challenge.phase.name === "narrating" && !holdsDice(hand);
  return (
    <li
      class={classes(
        "edge-tv-hand",
        seatColour(useView(), hand.seat, hand.character),
        awaited && "edge-awaited",
        spent && "edge-spent",
      )}
    >
      <HandAvatar hand={hand} />
      <HandWords challenge={challenge} hand={hand} withAction={action === "beside"} />
      {/* A die and its margins are 2.55 em across. */}
      <div class="edge-tv-dice" style={hand.roll ? { fontSize: `${side / 2.55}rem` } : undefined}>
        <HandDice challenge={challenge} hand={hand} />
      </div>
      {action === "below" && <ActionLabel challenge={challenge} hand={hand} />}
    </li>
  );
}

function HandGrid({ challenge }: { challenge: Challenge }) {
  const everyone = onScreen(challenge);
  const columns = everyone.length > 6 ? 3 : 2;
  // With many hands, neutral dice are left out to save space.
  const counting = (hand: Hand) => ({ ...hand, dice: hand.dice.filter(({ fate }) => fate !== "neutral") });
  const hands = columns > 2 ? everyone.map(counting) : everyone;
  const rows = Math.max(2, Math.ceil(hands.length / columns));
  const [size, above] = rows > 3 ? [1.15, 4.2] : rows > 2 ? [1.4, 5] : [1.8, 8];
  const action = columns > 2 ? undefined : rows > 2 ? "beside" : "below";
  const style = { gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))` };
  return (
    <ul class="edge-tv-grid" style={{ ...style, fontSize: `${size}rem` }}>
      {hands.map((hand) => {
        const side = dieSize(hand.dice.length, WIDTH / columns - 3, HEIGHT / rows - above, 5.5);
        return <HandCard key={hand.id} challenge={challenge} hand={hand} side={side} action={action} />;
      })}
    </ul>
  );
}

function HandColumn({ challenge }: { challenge: Challenge }) {
  const hands = onScreen(challenge);
  const height = Math.min(5.2, HEIGHT / hands.length);
  const most = Math.max(...hands.map((hand) => diceOnShow(challenge, hand).length));
  return (
    <ol class={classes("edge-tv-column", hands.length > 7 && "edge-tv-many-hands")}>
      {hands.map((hand) => (
        <HandCard key={hand.id} challenge={challenge} hand={hand} side={dieSize(most, 15, height - 0.5, 3.8)} />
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

/** Shows the conclusion for a while. It times out, since a table that plays aloud may add no further entry. */
function Ending({ conclusion, Idle }: { conclusion: Conclusion; Idle: ComponentType }) {
  const view = useView();
  const expired = useElapsed(conclusion.id, ENDING_SECONDS);
  if (expired) return settingOnShow(view) ? <TvSetting /> : <Idle />;
  return (
    <section class="edge-tv edge-tv-ending">
      <p class="eyebrow">And so it ends</p>
      <h2 class="one-line">{conclusion.title}</h2>
      <Told told={conclusion} />
      <ToldDice challenge={conclusion.challenge} />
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
        <HandGrid challenge={challenge} />
      ) : (
        <div class="edge-tv-split">
          <Centre challenge={challenge} />
          {phase.name === "concluding" ? (
            <div class="edge-tv-last">
              <p class="eyebrow">The last word</p>
              <h3 class="clamped">{nameOf(challenge, phase.hand)}</h3>
              <ToldDice challenge={challenge.id} />
            </div>
          ) : (
            <HandColumn challenge={challenge} />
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
