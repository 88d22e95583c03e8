import { Plus, X } from "lucide";
import { Button } from "../../controls/Button";
import { Choice, Group, Stepper, Switch, Text } from "../../controls/Fields";
import type { Against, Complication, Enhancement, Pair, Sheet } from "../../protocol";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { capital } from "../wording";
import { cast, sheetOf } from "./sheets";
import { ARENAS, ATTRIBUTES, HINTS } from "./words";

/** What a call and an unasked roll both say. */
export interface Terms {
  label: string;
  difficulty: number | null;
  complications: readonly Complication[];
  bonuses: readonly Enhancement[];
  bonus_dice: number;
  against: Against | null;
  secret: boolean;
  no_momentum: boolean;
}

export const PLAIN_TERMS: Terms = {
  label: "",
  difficulty: 1,
  complications: [],
  bonuses: [],
  bonus_dice: 0,
  against: null,
  secret: false,
  no_momentum: false,
};
export const NO_PAIR: Pair = { skill: "", attribute: null, pool: "" };
const SEVERITIES = ["Minor", "Moderate", "Major"];
const MOST_LISTED = 5;

interface Props<T> {
  terms: T;
  change(part: Partial<T>): void;
}

/** The fields that a preview takes. */
export function previewed({ difficulty, complications, bonuses, bonus_dice, against }: Terms) {
  return {
    difficulty,
    complications: complications.map((each) => ({ ...each, name: "" })),
    bonuses,
    bonus_dice,
    against,
  };
}

/** A draft may outlive its opponent, who may also have become one of those who roll. */
export function standingTerms(view: View, terms: Terms, actors: readonly string[]): Terms {
  const opposable = cast(view).some(({ id }) => id === terms.against?.opponent && !actors.includes(id));
  return opposable ? terms : { ...terms, against: null };
}

export const setByOpponent = ({ against }: Terms) => Boolean(against && against.contest !== "against");

interface PairProps {
  sheets: readonly Sheet[];
  pair: Pair;
  onChange(pair: Pair): void;
}

/** Chips for a Skill and an Attribute, or for the pools of a lone quick character. One sheet shows its dots. */
export function PairFields({ sheets, pair, onChange }: PairProps) {
  const only = sheets.length === 1 ? sheets[0] : undefined;
  const skills = new Set([...useView().one("storypath_rules").skills, ...Object.keys(only?.skills ?? {})]);
  const rated = (name: string, dots?: number) => (
    <>
      {name}
      {dots ? <span class="sp-rating"> {dots}</span> : null}
    </>
  );
  if (only?.kind === "quick") {
    const pools = Object.entries(only.pools).map(([name, dice]) => [name, rated(name, dice)] as const);
    const value = pair.pool || pools[0]?.[0];
    return <Choice label="Pool" options={pools} value={value} onPick={(pool = "") => onChange({ ...NO_PAIR, pool })} />;
  }
  return (
    <div class="sp-pair">
      <Choice
        label="Skill"
        options={[...skills].map((name) => [name, rated(name, only?.skills[name])] as const)}
        value={pair.skill}
        onPick={(skill) => onChange({ ...pair, pool: "", skill: skill === pair.skill ? "" : skill })}
      />
      <Choice
        label="Attribute"
        hint={pair.attribute ? HINTS[pair.attribute] : "How do they go about it?"}
        options={ATTRIBUTES.flatMap(([, names]) =>
          names.map((name) => [name, rated(capital(name), only?.attributes[name])] as const),
        )}
        value={pair.attribute}
        onPick={(attribute) => onChange({ ...pair, pool: "", attribute })}
      />
    </div>
  );
}

export function DifficultyField({ terms, change }: Props<Pick<Terms, "difficulty" | "complications">>) {
  const { difficulty } = terms;
  const numbers = [...new Set([1, 2, 3, 4, difficulty ?? 1])].sort((a, b) => a - b);
  return (
    <div class="sp-difficulty">
      <Group label="Difficulty">
        {numbers.map((number) => (
          <Button key={number} pressed={number === difficulty} onClick={() => change({ difficulty: number })}>
            {String(number)}
          </Button>
        ))}
        <Button
          icon={Plus}
          label="Harder still"
          disabled={difficulty === 20}
          onClick={() => change({ difficulty: Math.max(...numbers) + 1 })}
        />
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
  return (
    <div class="row tight">
      <div class="grow">
        <Text label={what} bare max={60} placeholder={placeholder} value={name} onInput={(to) => onChange(to, value)} />
      </div>
      <Stepper label={`${what} rating`} bare min={1} max={10} value={value} onChange={(to) => onChange(name, to)} />
      <Button look="quiet" icon={X} label={`Remove ${what}`} onClick={onRemove} />
    </div>
  );
}

export function ComplicationFields({ terms, change }: Props<Pick<Terms, "complications">>) {
  const { complications } = terms;
  return (
    <div class="stack sp-chips">
      <Group label="Add a Complication">
        {SEVERITIES.map((word, at) => (
          <Button
            key={word}
            disabled={complications.length >= MOST_LISTED}
            onClick={() => change({ complications: [...complications, { name: "", rating: at + 1 }] })}
          >
            {word} <span class="sp-rating">{at + 1}</span>
          </Button>
        ))}
      </Group>
      {complications.map(({ name, rating }, at) => (
        <RatedRow
          key={at}
          what={`Complication ${at + 1}`}
          placeholder="What could go wrong?"
          name={name}
          value={rating}
          onChange={(name, rating) => change({ complications: complications.with(at, { name, rating }) })}
          onRemove={() => change({ complications: complications.toSpliced(at, 1) })}
        />
      ))}
    </div>
  );
}

export function BonusFields({ terms: { bonuses }, change }: Props<Pick<Terms, "bonuses">>) {
  const name = ["Help", "Gear", "Position", "Surprise", "Luck"].find((word) => !bonuses.some((b) => b.name === word));
  return (
    <>
      {bonuses.map((bonus, at) => (
        <RatedRow
          key={at}
          what={`Enhancement ${at + 1}`}
          placeholder="Its source"
          {...bonus}
          onChange={(name, value) => change({ bonuses: bonuses.with(at, { ...bonus, name, value }) })}
          onRemove={() => change({ bonuses: bonuses.toSpliced(at, 1) })}
        />
      ))}
      {name && bonuses.length < MOST_LISTED && (
        <div class="row">
          <Button icon={Plus} onClick={() => change({ bonuses: [...bonuses, { name, value: 1, skill: "" }] })}>
            Enhancement from the situation
          </Button>
        </div>
      )}
    </>
  );
}

interface SourceProps {
  sheet: Sheet | undefined;
  arena: Against["arena"];
  value: string | undefined;
  onPick(name: string): void;
}

function SourceField({ sheet, arena, value = "", onPick }: SourceProps) {
  const sources = sheet?.advantages.filter((source) => source.arena === arena && !source.stacks) ?? [];
  if (sources.length < 2) return null;
  const options = sources.map(({ name, value }) => [name, `${name} ${value}`] as const);
  return <Choice label={`${sheet?.name} uses`} options={[["", "The best"], ...options]} {...{ value, onPick }} />;
}

interface AgainstProps extends Props<Terms> {
  actors: readonly Sheet[];
  /** A resisting roll needs a call, as it comes first. */
  calling?: boolean;
}

export function AgainstFields({ terms: { against, difficulty }, change, actors, calling }: AgainstProps) {
  const view = useView();
  const others = cast(view).filter(({ id }) => !actors.some((actor) => actor.id === id));
  const opponent = view.gm ? sheetOf(view, against?.opponent) : undefined;
  const set = (part: Partial<Against>) => against && change({ against: { ...against, ...part } });
  const attack = against?.contest === "attack";
  const resist = opponent?.kind === "full" ? { ...NO_PAIR, attribute: "resolve" as const } : NO_PAIR;
  if (!others.length) return null;
  return (
    <>
      <Choice
        label="Against"
        options={others.toReversed().map(({ id, name }) => [id, name] as const)}
        value={against?.opponent ?? ""}
        onPick={(id) =>
          change({
            difficulty: difficulty ?? 1,
            against: id === against?.opponent ? null : { opponent: id, contest: "against" },
          })
        }
      />
      {against && (
        <Choice<Against["contest"]>
          label="How"
          options={[
            ["against", "At a set difficulty"],
            ["attack", "An attack, against Defense"],
            ["opposed", "Opposed"],
          ]}
          value={against.contest}
          onPick={(contest) => set({ contest, resist: null })}
        />
      )}
      {against && !attack && (
        <Choice
          label="Compare Advantage in"
          options={ARENAS.map((arena) => [arena, capital(arena)] as const)}
          value={against.arena ?? []}
          onPick={(arena) => set({ arena: arena === against.arena ? null : arena })}
        />
      )}
      <SourceField
        sheet={actors.length === 1 ? actors[0] : undefined}
        arena={attack ? "power" : against?.arena}
        value={against?.advantage}
        onPick={(advantage) => set({ advantage })}
      />
      <SourceField
        sheet={opponent}
        arena={attack ? "durability" : against?.arena}
        value={against?.opponent_advantage}
        onPick={(opponent_advantage) => set({ opponent_advantage })}
      />
      {calling && against?.contest === "opposed" && opponent && opponent.kind !== "set_piece" && (
        <Switch
          label={`${opponent.name} rolls to resist`}
          hint={`Otherwise their Integrity, ${opponent.integrity}, is the difficulty.`}
          on={Boolean(against.resist)}
          onChange={(on) => set({ resist: on ? resist : null })}
        />
      )}
      {opponent && against?.resist && (
        <Group label="They resist with">
          <PairFields sheets={[opponent]} pair={against.resist} onChange={(resist) => set({ resist })} />
        </Group>
      )}
    </>
  );
}

export function NoMomentumField({ terms, change }: Props<Pick<Terms, "no_momentum">>) {
  return (
    <Switch
      label="No Momentum"
      hint="Failing or Bolstering earns nothing."
      on={terms.no_momentum}
      onChange={(no_momentum) => change({ no_momentum })}
    />
  );
}

/** What few rolls need. */
export function RareFields({ terms, change }: Props<Terms>) {
  const { gm } = useView();
  return (
    <>
      <BonusFields terms={terms} change={change} />
      <Stepper
        label="Bonus dice"
        min={0}
        max={10}
        value={terms.bonus_dice}
        onChange={(bonus_dice) => change({ bonus_dice })}
      />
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
