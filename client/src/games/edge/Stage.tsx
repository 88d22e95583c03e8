import { Ellipsis } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { Group } from "../../controls/Fields";
import type { Challenge, Hand } from "../../protocol";
import { useFreshRolls } from "../../room/freshRolls";
import { useView } from "../../room/hooks";
import { optionsOf } from "../../room/view";
import { seatColour } from "../../ui/Avatar";
import { classes } from "../../ui/look";
import { RollCard } from "../../ui/RollCard";
import { attributesOf, Phrase } from "./attributes";
import { FirstCasting } from "./Casting";
import { awaited, freshConclusion, hintFor, lineUp, narrations, uncast } from "./challenge";
import { characterOf } from "./characters";
import { Deed, diceOnShow, HandAvatar, HandDice, HandWords, Steps, Telling, Trail, useChallenge } from "./pieces";
import { Setting } from "./Setting";

const ROOMY_HANDS = 5;

function HandTools({ hand, close }: { hand: Hand; close(): void }) {
  const view = useView();
  const about = { hand: hand.id };
  const character = characterOf(view, hand.id);
  const strike = view.offer("hand.strike", about);
  const roll = { entry: hand.roll };
  return (
    <>
      {strike && character && (
        <Group label="Tap an attribute that does not fit, to strike it from this roll">
          <div class="edge-phrases grow">
            {attributesOf(character).map((attribute) => {
              const struck = hand.struck.includes(attribute.name);
              return (
                <Do
                  key={attribute.name}
                  offer={strike}
                  fields={{ ...about, attribute: attribute.name, struck: !struck }}
                  look="bare"
                  class={classes("edge-phrase", struck && "struck")}
                  pressed={struck}
                >
                  <Phrase {...attribute} />
                </Do>
              );
            })}
          </div>
        </Group>
      )}
      <div class="row">
        {(["hand.sit_out", "hand.skip", "hand.give_turn", "hand.discard"] as const).map((type) => (
          <Do key={type} offer={view.offer(type, about)} fields={about} onDone={close} />
        ))}
        <Do offer={view.offer("hand.void", roll)} fields={roll} look="danger" onDone={close} />
      </div>
    </>
  );
}

function HandRow({ challenge, hand, place }: { challenge: Challenge; hand: Hand; place: number }) {
  const view = useView();
  const about = { hand: hand.id };
  const overrulable =
    view.gm &&
    (view.offer("hand.sit_out", about) ??
      view.offer("hand.discard", about) ??
      view.offer("hand.void", { entry: hand.roll }));
  return (
    <li
      class={classes("edge-hand", seatColour(view, hand.seat), awaited(challenge).includes(hand) && "edge-lit")}
      style={{ "--place": place }}
    >
      <HandAvatar hand={hand} />
      <HandWords challenge={challenge} hand={hand} />
      <div class="edge-hand-dice">
        <HandDice challenge={challenge} hand={hand} />
        <Deed challenge={challenge} hand={hand} />
      </div>
      {overrulable && (
        <Opener
          look="quiet"
          icon={Ellipsis}
          label={`Overrule for ${hand.name}`}
          opens={hand.name}
          body={(close) => <HandTools hand={hand} close={close} />}
        />
      )}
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

/** Latecomers, and those who sat out. */
export function Joining() {
  const view = useView();
  const join = view.offer("challenge.join");
  return (
    <>
      {optionsOf(join, "hand").map((hand) => (
        <Do key={hand} offer={join} fields={{ hand }} look={view.gm ? "quiet" : "primary"}>
          Bring in {characterOf(view, String(hand))?.name ?? "the setting's dice"}
        </Do>
      ))}
    </>
  );
}

function Board({ challenge }: { challenge: Challenge }) {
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
      {concluding ? <Trail challenge={challenge.id} /> : <Hands challenge={challenge} />}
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

export function Stage() {
  const view = useView();
  const live = useChallenge();
  const conclusion = freshConclusion(view);
  const free = useFreshRolls(30, 1).find((roll) => roll.notation);
  return (
    <>
      {uncast(view) && <FirstCasting />}
      {free && <RollCard key={free.id} roll={free} />}
      {live && <Board key={live.id} challenge={live} />}
      {!live && conclusion && (
        <section class="stack edge-latest edge-ending" aria-label="The conclusion">
          <header>
            <p class="eyebrow">And so it ends</p>
            <h2 class="edge-title">{conclusion.title}</h2>
          </header>
          <Telling told={conclusion} />
          <Trail challenge={conclusion.challenge} />
        </section>
      )}
      <Setting away={Boolean(live)} />
    </>
  );
}
