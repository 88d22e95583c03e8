import { useEffect, useRef } from "preact/hooks";
import { Do } from "../../controls/Button";
import type { Challenge, Hand } from "../../protocol";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/look";
import { seatColour } from "../../ui/people/Avatar";
import { uncast } from "../characters/characters";
import { Deed, diceOnShow, HandAvatar, HandDice, HandWords, Steps } from "./hands";
import { Joining } from "./moves/Joining";
import { Overrules } from "./Overrules";
import { hintFor, isAwaited, lineUp, narrations } from "./state";
import { Telling, Trail } from "./telling";

const ROOMY_HANDS = 5;

function HandRow({ challenge, hand, place }: { challenge: Challenge; hand: Hand; place: number }) {
  const view = useView();
  return (
    <li
      class={classes(
        "edge-hand",
        seatColour(view, hand.seat, hand.character),
        isAwaited(challenge, hand) && "edge-lit",
      )}
      style={{ "--place": place }}
    >
      <HandAvatar hand={hand} />
      <HandWords challenge={challenge} hand={hand} />
      <div class="edge-hand-dice">
        <HandDice challenge={challenge} hand={hand} />
        <Deed challenge={challenge} hand={hand} />
      </div>
      <Overrules hand={hand} />
    </li>
  );
}

function Hands({ challenge }: { challenge: Challenge }) {
  const { you } = useView();
  const { phase } = challenge;
  const hands = lineUp(challenge);
  const speaker = phase.name === "narrating" ? hands.findIndex(({ id }) => id === phase.hand) : -1;
  // Where not all rows are in sight, the top is for one's own dice, and later for whoever speaks next.
  const placeOf = (hand: Hand, at: number) =>
    speaker < 0
      ? Number(phase.name === "choosing" || hand.seat !== you.seat)
      : (at - speaker + hands.length) % hands.length;
  const most = Math.max(1, ...hands.map((hand) => diceOnShow(challenge, hand).length));
  return (
    <ol class={classes("edge-hands", hands.length > ROOMY_HANDS && "edge-crowd")} style={{ "--most": most }}>
      {hands.map((hand, at) => (
        <HandRow key={hand.id} challenge={challenge} hand={hand} place={placeOf(hand, at)} />
      ))}
    </ol>
  );
}

export function Board({ challenge }: { challenge: Challenge }) {
  const view = useView();
  const board = useRef<HTMLElement>(null);
  const choosing = uncast(view);
  // A scene above it, or cards below, may have left the stage scrolled elsewhere. A newcomer needs a character first.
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
      {concluding && told ? <Trail challenge={challenge.id} /> : <Hands challenge={challenge} />}
      <div class="row end edge-board-tools">
        {view.gm && <Joining />}
        <Do
          offer={view.offer("challenge.abandon")}
          look="quiet"
          confirm="It ends with no conclusion. Tag dice and tips go back."
        />
      </div>
    </section>
  );
}
