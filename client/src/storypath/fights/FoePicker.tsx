import { Minus, Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Stepper, Text } from "../../controls/Fields";
import type { AdversaryTemplate, Foes } from "../../protocol";
import { useQuery } from "../../room/hooks";
import { Emblem } from "../../ui/art/Emblem";
import { classes } from "../../ui/classes";
import { useKit } from "../kit";
import "./fights.css";

export const countOf = (foes: readonly Foes[]): number => foes.reduce((sum, { count }) => sum + count, 0);

/** As in "3 × Thug, Brute". */
export const foeWords = (foes: readonly Foes[]): string =>
  foes.map(({ name, count }) => (count > 1 ? `${count}\u00a0×\u00a0${name}` : name)).join(", ");

const figures = ({ primary, defense, injury_boxes, armour }: AdversaryTemplate): string =>
  `${primary} dice · Defense\u00a0${defense} · ${injury_boxes}\u00a0boxes${armour ? ` · armour\u00a0${armour}` : ""}`;

interface Props {
  foes: readonly Foes[];
  onChange(foes: readonly Foes[]): void;
}

/** The templates, each tap adding one more, and a form for an adversary of one's own. */
export function FoePicker({ foes, onChange }: Props) {
  const kit = useQuery({ type: "adversary.templates" });
  const { bounds } = useKit();
  const [own, setOwn] = useState({ template: "", name: "", primary: 7, count: 0 });
  if (!kit) return null;
  const same = (one: Foes, other: Foes) => (one.template || one.name) === (other.template || other.name);
  function add(foe: Foes, by: number) {
    const listed = foes.some((each) => same(each, foe)) ? foes : [...foes, foe];
    const count = (each: Foes) => Math.min(kit?.most_copies ?? 1, each.count + (same(each, foe) ? by : 0));
    onChange(listed.map((each) => ({ ...each, count: count(each) })).filter((each) => each.count));
  }
  const row = (foe: Foes, emblem: string, hint: string, title?: string) => {
    const count = countOf(foes.filter((each) => same(each, foe)));
    return (
      <li key={foe.template || foe.name} class={classes("foe", count > 0 && "foe-chosen")}>
        <Button look="bare" class="foe-add" title={title} onClick={() => add(foe, 1)}>
          <span class="visually-hidden">Add</span>
          <Emblem name={emblem} />
          <span class="grow">
            <span class="serif one-line">{foe.name}</span>
            <span class="hint">{hint}</span>
          </span>
        </Button>
        {count > 0 && (
          <>
            <output class="serif">×{count}</output>
            <Button look="quiet" icon={Minus} label={`One ${foe.name} fewer`} onClick={() => add(foe, -1)} />
          </>
        )}
      </li>
    );
  };
  return (
    <>
      <ul class="foes" aria-label="Adversaries">
        {kit.templates.map((each) =>
          row(
            { template: each.id, name: each.name, primary: null, count: 0 },
            each.emblem,
            figures(each),
            each.concept,
          ),
        )}
        {foes.filter(({ template }) => !template).map((foe) => row(foe, "hood", `${foe.primary} dice`))}
      </ul>
      <details class="sp-more">
        <summary>One of your own</summary>
        <div class="stack">
          <Text label="Name" max={bounds.name.max} value={own.name} onInput={(name) => setOwn({ ...own, name })} />
          <Stepper
            label="Primary pool"
            hint="From 6 for a nuisance to 12 for a terror. The Secondary and Desperation pools follow from it."
            min={kit.least_primary}
            max={bounds.pool.max}
            value={own.primary}
            onChange={(primary) => setOwn({ ...own, primary })}
          />
          <div class="row">
            <Button
              icon={Plus}
              disabled={!own.name.trim()}
              onClick={() => {
                add({ ...own, name: own.name.trim() }, 1);
                setOwn({ ...own, name: "" });
              }}
            >
              Add
            </Button>
          </div>
        </div>
      </details>
    </>
  );
}
