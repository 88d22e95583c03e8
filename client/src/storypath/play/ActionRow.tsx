import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../games/wording";
import { PlayControls } from "../../play/controls";
import { fly, shownElement, useBeat } from "../../play/motion";
import { shortened } from "../../play/play";
import { Row } from "../../play/Row";
import type { Action, ActionOutcome } from "../../protocol";
import { skipsAnimation } from "../../room/connection";
import { useTumbling, useView } from "../../room/hooks";
import { useStage } from "../../stage/context";
import { classes } from "../../ui/classes";
import { Dice } from "../../ui/dice/Die";
import { seatOf } from "../actions/actions";
import { GAIN_LEAVES_MS } from "../momentum/Momentum";
import { HitTrack } from "./HitTrack";
import { hitWords, labelOf, notesOf, rollOf, type Sum, sumOf } from "./shown";
import "./action-row.css";
import "./beats.css";

const MOST_COINS = 5;
const MOST_DETAIL = 160;
const BLANK_DIE = { sides: 10, face: 0, mark: "plain" } as const;

function neededWords(difficulty: number | null): string {
  if (difficulty === null) return "Every hit counts";
  return difficulty ? `Needs ${counted(difficulty, "hit")}` : "Difficulty 0";
}

/** As in "1 hit + 2 Enhancement against 3". */
function SumLine({ sum: { hits, enhancement, difficulty, rescued } }: { sum: Sum }) {
  return (
    <p class="sp-sum serif">
      {hitWords(hits)}
      {enhancement > 0 && (
        <>
          {" "}
          <span class="sp-enhancement" key={enhancement}>
            + {enhancement} Enhancement
          </span>
        </>
      )}
      {difficulty !== null && ` against ${difficulty}`}
      {rescued && ", rescued"}
    </p>
  );
}

/** The Momentum that an outcome earns. It flies to the pool, unless it waits for a reveal. */
function Gain({ outcome: { gain, audience }, beat }: { outcome: ActionOutcome; beat: boolean }) {
  const coin = useRef<HTMLSpanElement>(null);
  const flying = beat && audience === "public" ? Math.min(gain, MOST_COINS) : 0;
  useEffect(() => {
    for (let each = 0; each < flying; each++) {
      fly(coin.current, shownElement(".momentum-pool"), "sp-coin", GAIN_LEAVES_MS + each * 70);
    }
  }, [flying]);
  return (
    <span class="sp-gain play-afterwards">
      <span ref={coin} class="sp-coin" />+{gain}
      <span class="sp-gain-name"> {audience === "public" ? "Momentum" : "Momentum once revealed"}</span>
    </span>
  );
}

function Outcome({ outcome, beat }: { outcome: ActionOutcome; beat: boolean }) {
  return (
    <div class="sp-outcome">
      <span class="sp-result play-stamp serif">{outcome.result}</span>
      {outcome.gain > 0 && <Gain outcome={outcome} beat={beat} />}
    </div>
  );
}

function Waiting({ action }: { action: Action }) {
  const view = useView();
  const own = seatOf(view, action) === view.you.seat;
  const words = own ? "Your roll" : "Yet to roll";
  return (
    <p class="sp-waiting">
      <span aria-hidden="true">
        <Dice dice={[BLANK_DIE]} />
      </span>
      <span class="soft">
        {action.phase === "waiting" ? `${action.opposition?.name} resists first` : `${words}: ${action.reading}`}
      </span>
    </p>
  );
}

/** Flies Momentum from the pool to the roll's Enhancement as it is spent. */
function useSpentMomentum(points: number) {
  const ref = useRef<HTMLDivElement>(null);
  const before = useRef(points);
  useEffect(() => {
    if (points > before.current && !skipsAnimation()) {
      fly(shownElement(".momentum-pool"), ref.current?.querySelector(".sp-enhancement"), "sp-coin", 0);
    }
    before.current = points;
  }, [points]);
  return ref;
}

interface Props {
  of: Action | ActionOutcome;
  /** The label's length in characters: 0 if the panel's head has it. */
  letters: number;
  /** There is room to say what was bought and what is suffered. */
  detailed: boolean;
}

/** One character's roll, from the call to its outcome. It is one component throughout, so its dice never move. */
export function ActionRow({ of, letters, detailed }: Props) {
  const view = useView();
  const roll = rollOf(view, of);
  const [action, ending] = "kind" in of ? [undefined, of] : [of, undefined];
  const tumbling = useTumbling(roll?.id ?? 0);
  const outcome = useTumbling(ending?.id ?? 0) ? undefined : ending;
  const thrown = sumOf(of, roll);
  const sum = tumbling ? undefined : thrown;
  const landing = useBeat(roll?.id) && !tumbling;
  const beat = useBeat(outcome?.id);
  // An outcome that comes with the dice is stamped once the hits have flown.
  const [delays] = useState(() => new Map<number, boolean>());
  if (outcome && !delays.has(outcome.id)) delays.set(outcome.id, landing);
  const spent = useSpentMomentum(ending ? (ending.rescued ? 0 : ending.spent) : (action?.spending.momentum ?? 0));
  const ownBeat = outcome && (outcome.rescued || ["disaster", "extraordinary", "phenomenal"].includes(outcome.outcome));
  const noDice = ending ? ending.roll === null : thrown?.dice.length === 0;
  // A phone's stage has no room for the sides beside a roll, so the row says what the blow did.
  const injury = useStage().short && view.ofKind("injury").find(({ id }) => outcome?.effects.includes(id));
  const detail = injury ? injury.text : outcome?.detail;
  const repeatsStamp = outcome?.outcome === "counted" && !sum?.enhancement;
  return (
    <Row
      who={of}
      label={letters ? shortened(labelOf(of), letters) : ""}
      notes={notesOf(of, roll)}
      look={classes(
        "sp-card",
        outcome ? `sp-done sp-${outcome.outcome}` : "sp-live",
        outcome?.rescued && "sp-rescued",
        landing && "sp-landing",
        beat && "play-beat",
        outcome && delays.get(outcome.id) && "sp-delayed",
      )}
      dice={
        thrown ? <Dice key={roll?.id} dice={thrown.dice} tumble={tumbling} /> : action && <Waiting action={action} />
      }
      result={
        <>
          {!noDice && <HitTrack difficulty={of.difficulty} sum={sum} action={action} />}
          <div class="sp-numbers" ref={spent}>
            {noDice ? (
              <p class="sp-sum serif">Advantage decides, with no roll</p>
            ) : sum ? (
              !repeatsStamp && <SumLine sum={sum} />
            ) : (
              <p class="sp-sum serif">{neededWords(of.difficulty)}</p>
            )}
          </div>
          {outcome && <Outcome outcome={outcome} beat={beat} />}
          {detailed && detail && (
            <p class="sp-detail soft play-optional play-afterwards">{shortened(detail, MOST_DETAIL)}</p>
          )}
        </>
      }
    >
      {beat && ownBeat && <span class="play-light" />}
      <PlayControls of={of} name={of.name} />
    </Row>
  );
}
