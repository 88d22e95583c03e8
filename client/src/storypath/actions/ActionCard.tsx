import type { ComponentChildren } from "preact";
import { capital, counted } from "../../games/wording";
import type { Action, ActionOutcome, Die, Tally } from "../../protocol";
import { useTumbling, useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { Dice } from "../../ui/dice/Die";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { targetWords, termsOf } from "../wording";
import { seatOf } from "./actions";
import "./action-card.css";

const MOST_PIPS = 8;
const TYPED = "typed\u00a0in";

function Pips({ name, filled, of, look }: { name: string; filled: number; of: number; look?: string }) {
  return (
    <span class={classes("sp-group", look)} role="img" aria-label={`${name}: ${filled} of ${of}`}>
      <span class="sp-pips">
        {of > MOST_PIPS || of === 0
          ? `${filled}${look ? "" : ` of ${of}`}`
          : Array.from({ length: of }, (_, at) => <span key={at} class={classes("sp-pip", at < filled && "sp-hit")} />)}
      </span>
      <span class="sp-group-name one-line">{name}</span>
    </span>
  );
}

/** The hits, set against the difficulty and whatever else they can pay for. */
function HitTrack({ action, tally }: { action: Action; tally?: Tally }) {
  const { difficulty, complications, spending } = action;
  const bought = (action.throw?.tricks ?? []).map(({ name }, at) => ({ name, hits: spending.tricks[at] ?? 0 }));
  const extras = [...bought, { name: "Bolster", hits: spending.bolster }].filter(({ hits }) => hits);
  return (
    <div class="sp-track">
      {difficulty !== null && (
        <Pips name={spending.rescue ? "Rescued" : "Difficulty"} filled={tally?.paid ?? 0} of={difficulty} />
      )}
      {complications.map((each, at) => (
        <Pips
          key={at}
          look="sp-complication"
          name={each.name || "Complication"}
          filled={spending.buy_off.includes(at) ? each.rating : 0}
          of={each.rating}
        />
      ))}
      {extras.map(({ name, hits }) => (
        <Pips key={name} look="sp-bought" name={name} filled={hits} of={hits} />
      ))}
      {tally && tally.spare > 0 && <Pips look="sp-spare" name="Spare" filled={tally.spare} of={tally.spare} />}
    </div>
  );
}

function RolledDice({ dice, tumbling }: { dice: readonly Die[]; tumbling: boolean }) {
  return (
    <div class={classes("sp-dice", dice.length > 9 && "sp-crowded", dice.length < 7 && "sp-sparse")}>
      {dice.length > 0 && <Dice dice={dice} tumble={tumbling} />}
    </div>
  );
}

interface FrameProps {
  of: Pick<Action, "seat" | "character" | "name" | "label">;
  look: string;
  /** What is rolled, unless the label says that. */
  reading?: string;
  marks: readonly (string | false | null | undefined)[];
  corner?: ComponentChildren;
  children: ComponentChildren;
}

function Frame({ of, look, reading, marks, corner, children }: FrameProps) {
  return (
    <article
      class={classes("sp-card", look, seatColour(useView(), of.seat, of.character))}
      aria-label={`${of.name}: ${of.label}`}
    >
      <div class="sp-head">
        <Avatar seat={of.seat} subject={of.character} name={of.name} />
        <div class="sp-who">
          <div class="sp-label serif clamped">{of.label}</div>
          <div class="sp-meta soft clamped">
            <b>{of.name}</b> {reading && reading !== of.label && <span class="sp-reading">· {reading} </span>}
            {marks.map((mark) => mark && `· ${mark} `)}
          </div>
        </div>
        {corner}
      </div>
      {children}
    </article>
  );
}

function oppositionWords({ opposition, resisting }: Action): string | null {
  if (!opposition) return null;
  const { arena, gap } = opposition;
  const lead = gap && arena ? `${capital(arena)} ${gap > 0 ? "ahead" : "behind"} by ${Math.abs(gap)}` : "";
  return [!resisting && targetWords(opposition), lead].filter(Boolean).join(", ");
}

export function Hits({ action: { throw: thrown, tally } }: { action: Action }) {
  if (!thrown?.dice.length || !tally) return <>Phenomenal, with no roll</>;
  return (
    <>
      {tally.total ? counted(tally.total, "hit") : "No hits"}
      {tally.enhancement > 0 && <span class="sp-sum">{` (${thrown.hits} + ${tally.enhancement} Enhancement)`}</span>}
    </>
  );
}

/** A called or open roll. `children` are the controls, where a screen has any. */
export function ActionCard({ action, children }: { action: Action; children?: ComponentChildren }) {
  const view = useView();
  const roll = view.ofKind("roll").find(({ id }) => id === action.throw?.roll);
  const tumbling = useTumbling(action.throw?.roll ?? 0);
  const tally = tumbling ? undefined : (action.tally ?? undefined);
  const marks = [
    oppositionWords(action),
    action.secret && "secret",
    action.own_call && "own call",
    roll?.typed && TYPED,
    action.spends && !action.earns && "no Momentum",
  ];
  const corner = action.difficulty !== null && (
    <span class="sp-terms serif" title="Difficulty, and any Complications">
      {termsOf(action)}
    </span>
  );
  const roller = view.seat(seatOf(view, action) ?? null);
  const called = roller?.id === view.you.seat ? "Your roll" : `Waiting for ${roller?.name} to roll…`;
  const waiting = action.phase === "waiting" ? `${action.opposition?.name} resists first…` : called;
  return (
    <Frame
      of={{ ...action, label: action.label || action.reading }}
      look="sp-live"
      reading={action.reading}
      marks={marks}
      corner={corner}
    >
      {action.throw ? (
        <RolledDice dice={action.throw.dice} tumbling={tumbling} />
      ) : (
        <p class="sp-waiting soft one-line">{waiting}</p>
      )}
      <div class="sp-count">
        <HitTrack action={action} tally={tally} />
        <span class="sp-hits serif">{tally && <Hits action={action} />}</span>
      </div>
      {children}
    </Frame>
  );
}

export function OutcomeCard({ outcome, children }: { outcome: ActionOutcome; children?: ComponentChildren }) {
  const roll = useView()
    .ofKind("roll")
    .find(({ id }) => id === outcome.roll);
  const tumbling = useTumbling(outcome.roll ?? 0);
  const secret = outcome.audience !== "public";
  const marks = [outcome.opposition && targetWords(outcome.opposition), secret && "secret", roll?.typed && TYPED];
  return (
    <Frame
      of={outcome}
      look={classes("sp-done", !tumbling && `sp-${outcome.outcome}`)}
      reading={roll?.reading}
      marks={marks}
    >
      <RolledDice dice={roll?.dice ?? []} tumbling={tumbling} />
      {!tumbling && (
        <div class="sp-outcome">
          <span class="sp-result serif">{outcome.result}</span>
          {outcome.gain > 0 && (
            <span class="sp-gain">
              +{outcome.gain} Momentum{secret && " once revealed"}
            </span>
          )}
          <p class="sp-detail soft clamped">
            {outcome.difficulty !== null && `${counted(outcome.total, "hit")} against ${outcome.difficulty}. `}
            {outcome.detail}
          </p>
        </div>
      )}
      {children}
    </Frame>
  );
}
