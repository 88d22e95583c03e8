import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { FLIGHT_MS, fly, shownElement } from "../../play/motion";
import { shortened } from "../../play/play";
import type { Action } from "../../protocol";
import { skipsAnimation } from "../../room/connection";
import { classes } from "../../ui/classes";
import type { Sum } from "./shown";

const MOST_PIPS = 8;
const MOST_LETTERS = 28;
/** All hits leave within this time, one after another. */
const LEAVING_MS = 240;

interface Group {
  key: string;
  name: string;
  filled: number;
  of: number;
  look?: string;
}

function groupsOf(difficulty: number | null, sum: Sum | undefined, action: Action | undefined): Group[] {
  const groups: Group[] = [];
  if (difficulty !== null) {
    const total = sum ? sum.hits + sum.enhancement : 0;
    groups.push(
      sum?.rescued
        ? { key: "rescue", name: "Rescued", filled: difficulty, of: difficulty, look: "sp-bought" }
        : { key: "difficulty", name: "Difficulty", filled: Math.min(total, difficulty), of: difficulty },
    );
  }
  if (!action) return groups;
  const { complications, spending, tally } = action;
  complications.forEach(({ name, rating }, at) => {
    const filled = spending.buy_off.includes(at) ? rating : 0;
    groups.push({
      key: `complication:${at}`,
      name: name || "Complication",
      filled,
      of: rating,
      look: "sp-complication",
    });
  });
  const bought = (action.throw?.tricks ?? []).map(({ name }, at) => ({ name, hits: spending.tricks[at] ?? 0 }));
  for (const { name, hits } of [...bought, { name: "Bolster", hits: spending.bolster }]) {
    if (hits) groups.push({ key: `bought:${name}`, name, filled: hits, of: hits, look: "sp-bought" });
  }
  if (sum && tally?.spare)
    groups.push({ key: "spare", name: "Spare", filled: tally.spare, of: tally.spare, look: "sp-spare" });
  return groups;
}

/** The die or the Enhancement that a roll's hit number `nth` came from. A double counts twice. */
function sourceOf(row: Element | null, nth: number): Element | null | undefined {
  const hits: Element[] = [];
  for (const die of Array.from(row?.querySelectorAll(".die-success, .die-double") ?? [])) {
    hits.push(...(die.classList.contains("die-double") ? [die, die] : [die]));
  }
  return hits[nth] ?? row?.querySelector(".sp-enhancement") ?? hits[0];
}

/** A hit in its place. It flies there, unless it was there when the track was first drawn. */
function Hit({ nth, bought, drawn }: { nth: number; bought: boolean; drawn: RefObject<boolean> }) {
  const ref = useRef<HTMLSpanElement>(null);
  const first = useRef({ nth, bought, drawn });
  useLayoutEffect(() => {
    const [hit, { nth, bought, drawn }] = [ref.current, first.current];
    if (!hit || !drawn.current || skipsAnimation()) return;
    const delay = LEAVING_MS * (1 - 0.7 ** nth);
    const landing = [
      { opacity: 0, transform: "scale(1.8)" },
      { opacity: 1, transform: "scale(1)" },
    ];
    hit.animate(landing, { duration: 120, delay: delay + FLIGHT_MS - 60, fill: "backwards" });
    // By the next frame the panel has chosen its layout.
    const frame = requestAnimationFrame(() => {
      if (bought) fly(shownElement(".momentum-pool"), hit.parentElement, "sp-coin", delay);
      else fly(sourceOf(hit.closest(".play-row"), nth), hit.parentElement, "", delay);
    });
    return () => cancelAnimationFrame(frame);
  }, []);
  return <span ref={ref} class="sp-hit" />;
}

interface Props {
  difficulty: number | null;
  /** Undefined until the dice lie still. */
  sum?: Sum;
  /** Undefined once the roll has its outcome. */
  action?: Action;
}

/** The hits, set against the difficulty and whatever else they can pay for. */
export function HitTrack({ difficulty, sum, action }: Props) {
  const drawn = useRef(false);
  useEffect(() => {
    drawn.current = true;
  }, []);
  let placed = 0;
  return (
    <div class="sp-track">
      {groupsOf(difficulty, sum, action).map(({ key, name, filled, of, look }) => {
        const before = placed;
        placed += filled;
        return (
          <span key={key} class={classes("sp-group", look)} role="img" aria-label={`${name}: ${filled} of ${of}`}>
            <span class="sp-pips">
              {of > MOST_PIPS || of === 0
                ? filled === of
                  ? of
                  : `${filled} of ${of}`
                : Array.from({ length: of }, (_, at) => (
                    <span key={at} class="sp-pip">
                      {at < filled && <Hit nth={before + at} bought={key === "rescue"} drawn={drawn} />}
                    </span>
                  ))}
            </span>
            <span class="sp-group-name soft">{shortened(name, MOST_LETTERS)}</span>
          </span>
        );
      })}
    </div>
  );
}
