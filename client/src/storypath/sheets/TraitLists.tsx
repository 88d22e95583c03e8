import { capital } from "../../games/wording";
import type { Advantage, Art, DoubleNines, Enhancement, NamedPool, Sheet, SheetCounter, Trick } from "../../protocol";
import { useView } from "../../room/hooks";
import { useKit } from "../kit";
import { whenWords } from "../wording";
import { skillsFor } from "./sheets";
import { TraitList } from "./TraitList";

/** What the forms call the fields of traits, for showing a conflict. */
export const TRAIT_LABELS = {
  double_nines: "Double 9s",
  text: "What it does",
  value: "Number",
  most: "Out of",
  at_least: "Pool from",
  below: "Pool below",
  skill: "Applies",
  extras: "Extra fields",
  long_term: "Long-term",
};

const EFFECT = { key: "text", label: "What it does", kind: "text" } as const;

export function TrickList({ tricks, onChange }: { tricks: readonly Trick[]; onChange(to: readonly Trick[]): void }) {
  const { rating, effect } = useKit().bounds;
  return (
    <TraitList<Trick>
      what="Trick"
      traits={tricks}
      blank={{ name: "", text: "", cost: rating.min, most: null }}
      columns={[
        { key: "cost", label: "Hits", kind: "number", ...rating },
        { key: "most", label: "Up to", kind: "number", ...rating, blank: true },
        { ...EFFECT, ...effect },
      ]}
      onChange={onChange}
    />
  );
}

/** Every list that this kind of sheet holds. */
export function TraitLists({ sheet, change }: { sheet: Sheet; change(part: Partial<Sheet>): void }) {
  const view = useView();
  const { bounds, arenas, holds, blanks } = useKit();
  const has = (field: keyof Sheet) => holds[sheet.kind]?.includes(field);
  const rating = { kind: "number", ...bounds.rating } as const;
  const points = { kind: "number", ...bounds.points } as const;
  const rolled = has("pools") ? sheet.pools.map(({ name }) => name) : skillsFor(view, sheet.skills);
  // A trait may still name a pool that was renamed, or a Skill that has left the list.
  const named = [...sheet.enhancements, ...sheet.double_nines].map(({ skill }) => skill);
  const options = [...new Set(["", ...rolled, ...named])].map((skill) => [skill, whenWords(sheet, skill)] as const);
  const applies = { key: "skill", label: "Applies", kind: "one", options } as const;
  return (
    <div class="sp-lists">
      {has("pools") && (
        <TraitList<NamedPool>
          what="Pool"
          traits={sheet.pools}
          blank={{ name: "", dice: blanks[sheet.kind]?.pools[0]?.dice ?? bounds.pool.min }}
          columns={({ covers }) => [
            { key: "dice", label: "Dice", kind: "number", ...bounds.pool },
            covers !== undefined && {
              key: "covers",
              label: "Rolled for",
              kind: "some",
              options: skillsFor(view, {}),
              max: bounds.covers.max,
            },
          ]}
          onChange={(pools) => change({ pools })}
        />
      )}
      {has("enhancements") && (
        <TraitList<Enhancement>
          what="Enhancement"
          traits={sheet.enhancements}
          blank={{ name: "", value: rating.min, skill: "" }}
          columns={[{ key: "value", label: "Hits", ...rating }, applies]}
          onChange={(enhancements) => change({ enhancements })}
        />
      )}
      {has("double_nines") && (
        <TraitList<DoubleNines>
          what="Double 9s"
          traits={sheet.double_nines}
          blank={{ name: "", skill: "" }}
          columns={[applies]}
          onChange={(double_nines) => change({ double_nines })}
        />
      )}
      <TraitList<Advantage>
        what="Advantage"
        traits={sheet.advantages}
        blank={{ name: "", arena: "power", value: rating.min, stacks: false }}
        columns={[
          { key: "arena", label: "Arena", kind: "one", options: arenas.map((arena) => [arena, capital(arena)]) },
          { key: "value", label: "Points", ...rating },
          { key: "stacks", label: "Stacks", kind: "flag" },
        ]}
        onChange={(advantages) => change({ advantages })}
      />
      {has("arts") && (
        <TraitList<Art>
          what="Art"
          traits={sheet.arts}
          blank={{ name: "", text: "", cost: 1, grant: 0, at_least: 0, below: null }}
          columns={[
            { key: "cost", label: "Costs", ...points },
            { key: "grant", label: "Grants", ...points },
            { key: "at_least", label: "Pool from", ...points },
            { key: "below", label: "Pool below", ...points, blank: true },
            { ...EFFECT, ...bounds.effect },
          ]}
          onChange={(arts) => change({ arts })}
        />
      )}
      {has("tricks") && <TrickList tricks={sheet.tricks} onChange={(tricks) => change({ tricks })} />}
      <TraitList<SheetCounter>
        what="Counter"
        traits={sheet.counters}
        blank={{ name: sheet.counters.length || view.one("fight_rules").enabled ? "" : "Injuries", value: 0, most: 5 }}
        columns={[
          { key: "value", label: "Now", ...points },
          { key: "most", label: "Out of", kind: "number", ...bounds.counter },
        ]}
        onChange={(counters) => change({ counters })}
      />
    </div>
  );
}
