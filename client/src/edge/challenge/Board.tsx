import { useEffect, useRef } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import type { Challenge, Hand } from "../../protocol";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { seatColour } from "../../ui/people/Avatar";
import { needsCharacter } from "../characters/characters";
import { ActionLabel, diceOnShow, HandAvatar, HandDice, HandWords, Steps } from "./hands";
import { Joining } from "./moves/Joining";
import { Overrules } from "./Overrules";
import { handsInOrder, hintFor, isAwaited, narrations } from "./state";
import { Telling, ToldDice } from "./telling";

const MOST_LARGE_HANDS = 5;

function HandRow({ challenge, hand, place }: { challenge: Challenge; hand: Hand; place: number }) {
  const view = useView();
  return (
    <li
      class={classes(
        "edge-hand",
        seatColour(view, hand.seat, hand.character),
        isAwaited(challenge, hand) && "edge-awaited",
      )}
      style={{ "--place": place }}
    >
      <HandAvatar hand={hand} />
      <HandWords challenge={challenge} hand={hand} />
      <div class="edge-hand-dice">
        <HandDice challenge={challenge} hand={hand} />
        <ActionLabel challenge={challenge} hand={hand} />
      </div>
      <Overrules hand={hand} />
    </li>
  );
}

function Hands({ challenge }: { challenge: Challenge }) {
  const { you } = useView();
  const { phase } = challenge;
  const hands = handsInOrder(challenge);
  const speaker = phase.name === "narrating" ? hands.findIndex(({ id }) => id === phase.hand) : -1;
  // The order when rows overflow: the viewer's hand first, or during narration the current speaker's.
  const placeOf = (hand: Hand, at: number) =>
    speaker < 0
      ? Number(phase.name === "choosing" || hand.seat !== you.seat)
      : (at - speaker + hands.length) % hands.length;
  const most = Math.max(1, ...hands.map((hand) => diceOnShow(challenge, hand).length));
  return (
    <ol class={classes("edge-hands", hands.length > MOST_LARGE_HANDS && "edge-many-hands")} style={{ "--most": most }}>
      {hands.map((hand, at) => (
        <HandRow key={hand.id} challenge={challenge} hand={hand} place={placeOf(hand, at)} />
      ))}
    </ol>
  );
}

export function Board({ challenge }: { challenge: Challenge }) {
  const view = useView();
  const board = useRef<HTMLElement>(null);
  const choosing = needsCharacter(view);
  // The stage may be scrolled away from the challenge. A player with no character must choose one first.
  useEffect(() => {
    if (!choosing) board.current?.scrollIntoView({ block: "start" });
  }, [choosing]);
  const concluding = challenge.phase.name === "concluding";
  const told = narrations(view, challenge.id).pop();
  return (
    <section ref={board} class="stack edge-board" aria-label="The challenge" data-phase={challenge.phase.name}>
      <header class="row spread">
        <h2 class="edge-title clamped">{challenge.title}</h2>
        <Steps challenge={challenge} />
      </header>
      {told && (
        <div class="edge-latest" key={told.id}>
          <Telling told={told} />
        </div>
      )}
      {(!told || concluding) && <p class="hint">{hintFor(challenge)}</p>}
      {concluding && told ? <ToldDice challenge={challenge.id} /> : <Hands challenge={challenge} />}
      <div class="row end edge-board-tools">
        {view.gm && <Joining />}
        <CommandButton
          offer={view.offer("challenge.abandon")}
          look="quiet"
          confirm="It ends with no conclusion. Tag dice and tips go back."
        />
      </div>
    </section>
  );
}
