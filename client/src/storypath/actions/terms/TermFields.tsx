import { Minus, Plus, X } from "lucide";
import { Button } from "../../../controls/Button";
import { Group, Stepper, Switch, Text } from "../../../controls/Fields";
import { useView } from "../../../room/hooks";
import { useKit } from "../../kit";
import type { TermProps, Terms } from "./terms";

const NUMBERS_SHOWN = 4;
const SOURCES = ["Help", "Gear", "Position", "Surprise", "Luck"];

export function DifficultyField({ terms, change }: TermProps<Pick<Terms, "difficulty" | "complications">>) {
  const kit = useKit();
  const { min, max } = kit.bounds.difficulty;
  const { difficulty } = terms;
  const from = difficulty ?? kit.difficulty;
  // The row slides, so that the chosen number is always on it.
  const first = Math.min(from, Math.max(kit.difficulty, from - NUMBERS_SHOWN + 1));
  const numbers = Array.from({ length: NUMBERS_SHOWN }, (_, at) => first + at);
  return (
    <div class="sp-difficulty">
      <Group label="Difficulty">
        <Button icon={Minus} label="Easier" disabled={from <= min} onClick={() => change({ difficulty: from - 1 })} />
        {numbers.map((number) => (
          <Button key={number} pressed={number === difficulty} onClick={() => change({ difficulty: number })}>
            {String(number)}
          </Button>
        ))}
        <Button icon={Plus} label="Harder" disabled={from >= max} onClick={() => change({ difficulty: from + 1 })} />
        <Button
          title="Only count the hits, as for initiative"
          pressed={difficulty === null}
          onClick={() => change({ difficulty: null, complications: [] })}
        >
          None
        </Button>
      </Group>
    </div>
  );
}

interface RowProps {
  what: string;
  name: string;
  value: number;
  placeholder: string;
  onChange(name: string, value: number): void;
  onRemove(): void;
}

function RatedRow({ what, name, value, placeholder, onChange, onRemove }: RowProps) {
  const { bounds } = useKit();
  return (
    <div class="row tight">
      <Text
        grow
        label={what}
        bare
        max={bounds.name.max}
        placeholder={placeholder}
        value={name}
        onInput={(to) => onChange(to, value)}
      />
      <Stepper label={`${what} rating`} bare {...bounds.rating} value={value} onChange={(to) => onChange(name, to)} />
      <Button look="quiet" icon={X} label={`Remove ${what}`} onClick={onRemove} />
    </div>
  );
}

export function ComplicationFields({ terms, change }: TermProps<Pick<Terms, "complications">>) {
  const { severities, bounds } = useKit();
  const { complications } = terms;
  return (
    <div class="stack sp-chips">
      <Group label="Add a Complication">
        {Object.entries(severities).map(([word, rating]) => (
          <Button
            key={word}
            disabled={complications.length >= bounds.complications.max}
            onClick={() => change({ complications: [...complications, { name: "", rating }] })}
          >
            {word} <span class="sp-rating">{rating}</span>
          </Button>
        ))}
      </Group>
      {complications.map(({ name, rating }, at) => (
        <RatedRow
          key={at}
          what={`Complication ${at + 1}`}
          placeholder="The risk"
          name={name}
          value={rating}
          onChange={(name, rating) => change({ complications: complications.with(at, { name, rating }) })}
          onRemove={() => change({ complications: complications.toSpliced(at, 1) })}
        />
      ))}
    </div>
  );
}

export function BonusFields({ terms: { bonuses }, change }: TermProps<Pick<Terms, "bonuses">>) {
  const { bounds } = useKit();
  const name = SOURCES.find((word) => !bonuses.some((bonus) => bonus.name === word)) ?? "";
  return (
    <>
      {bonuses.map((bonus, at) => (
        <RatedRow
          key={at}
          what={`Enhancement ${at + 1}`}
          placeholder="Its source"
          {...bonus}
          onChange={(name, value) => change({ bonuses: bonuses.with(at, { name, value }) })}
          onRemove={() => change({ bonuses: bonuses.toSpliced(at, 1) })}
        />
      ))}
      {bonuses.length < bounds.bonuses.max && (
        <div class="row">
          <Button icon={Plus} onClick={() => change({ bonuses: [...bonuses, { name, value: bounds.rating.min }] })}>
            Enhancement from the situation
          </Button>
        </div>
      )}
    </>
  );
}

export function NoMomentumField({ terms, change }: TermProps<Pick<Terms, "no_momentum">>) {
  return (
    <Switch
      label="No Momentum"
      hint="Failing or Bolstering earns nothing."
      on={terms.no_momentum}
      onChange={(no_momentum) => change({ no_momentum })}
    />
  );
}

export function BonusDiceField({ terms, change }: TermProps<Pick<Terms, "bonus_dice">>) {
  return (
    <Stepper
      label="Bonus dice"
      {...useKit().bounds.bonus_dice}
      value={terms.bonus_dice}
      onChange={(bonus_dice) => change({ bonus_dice })}
    />
  );
}

export function LabelField({ terms, change }: TermProps<Pick<Terms, "label">>) {
  return (
    <Text
      label="What for"
      placeholder="Slip past the guard"
      max={useKit().bounds.phrase.max}
      value={terms.label}
      onInput={(label) => change({ label })}
    />
  );
}

/** What few rolls need. */
export function RareFields({ terms, change }: TermProps<Terms>) {
  const { gm } = useView();
  return (
    <>
      <BonusFields terms={terms} change={change} />
      <BonusDiceField terms={terms} change={change} />
      <Switch
        label="Secret"
        hint="Only the Storyguide and whoever rolls see it, until it is revealed."
        on={terms.secret}
        onChange={(secret) => change({ secret })}
      />
      {gm && <NoMomentumField terms={terms} change={change} />}
    </>
  );
}
