import { Megaphone, SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Group, Stepper } from "../../controls/Fields";
import { useDraft } from "../../controls/useDraft";
import { counted, percent } from "../../games/wording";
import type { Pair, Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { Avatar } from "../../ui/people/Avatar";
import { useKit } from "../kit";
import { skillsFor } from "../sheets/sheets";
import { pairWords } from "../wording";
import { PairFields } from "./terms/PairFields";
import { ComplicationFields, LabelField } from "./terms/TermFields";
import { previewed, type TermProps, type Terms } from "./terms/terms";

const FIRST_PAIRS: readonly Pair[] = [
  { skill: "Athletics", attribute: "dexterity", pool: "" },
  { skill: "Persuasion", attribute: "presence", pool: "" },
  { skill: "Larceny", attribute: "dexterity", pool: "" },
  { skill: "Enigmas", attribute: "cunning", pool: "" },
];

/** The pairs that this Storyguide called for last, and a function that adds one. */
export function useUsualPairs(): [Pair[], (pair: Pair) => void] {
  const skills = ["", ...skillsFor(useView())];
  const [pairs, setPairs] = useDraft("usual-pairs", FIRST_PAIRS);
  function remember(pair: Pair) {
    const others = pairs.filter((other) => pairWords(other) !== pairWords(pair));
    if (pair.attribute) setPairs([pair, ...others].slice(0, FIRST_PAIRS.length));
  }
  // In alphabetical order, so that they do not move with each call.
  const usable = pairs.filter(({ skill }) => skills.includes(skill));
  return [usable.toSorted((a, b) => pairWords(a).localeCompare(pairWords(b))), remember];
}

/** A character's pool and chance with these terms. */
function Chance({ sheet, pair, terms }: { sheet: Sheet; pair: Pair; terms: Terms }) {
  const asked = { type: "action.preview", character: sheet.id, ...pair, ...previewed(terms) } as const;
  const odds = useQuery(pair.attribute ? asked : null, sheet);
  return (
    <span class="sp-caller-odds">
      {odds && counted(odds.dice, "die", "dice")}
      {typeof odds?.chance === "number" && ` · ${percent(odds.chance)}`}
    </span>
  );
}

interface Props extends TermProps<Terms> {
  party: readonly Sheet[];
  pair: Pair;
  setPair(pair: Pair): void;
  onMore(): void;
  done(): void;
}

/** The usual call: a pair, a difficulty and any Complication. Tapping who rolls sends it. */
export function QuickCall({ party, pair, setPair, terms, change, onMore, done }: Props) {
  const kit = useKit();
  const [usual] = useUsualPairs();
  const isPicked = (each: Pair) => pairWords(each) === pairWords(pair);
  const [other, setOther] = useState(!usual.length || (pairWords(pair) !== "" && !usual.some(isPicked)));
  const calling = (sheets: readonly Sheet[]) =>
    ({
      command: { type: "action.call", characters: sheets.map(({ id }) => id), ...pair, ...terms },
      disabled: !pair.attribute,
      look: "bare",
      class: "list-row sp-caller",
      onDone: done,
    }) as const;
  return (
    <div class="stack sp-quick-call">
      {other ? (
        <PairFields sheets={party} pair={pair} onChange={setPair} />
      ) : (
        <div class="sp-usual-pairs">
          <Group label="What do they roll?">
            {usual.map((each) => (
              <Button key={pairWords(each)} pressed={isPicked(each)} onClick={() => setPair(each)}>
                {pairWords(each)}
              </Button>
            ))}
            <Button look="quiet" onClick={() => setOther(true)}>
              Another Skill or Attribute…
            </Button>
          </Group>
        </div>
      )}
      <div class="row tight bottom">
        <Stepper
          label="Difficulty"
          {...kit.bounds.difficulty}
          value={terms.difficulty ?? kit.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
        <div class="grow">
          <LabelField terms={terms} change={change} />
        </div>
      </div>
      <ComplicationFields terms={terms} change={change} />
      <div class="sp-callers">
        <Group label={pair.attribute ? "Tap who rolls, to call" : "Pick what they roll, then who"}>
          {party.map((sheet) => (
            <CommandButton key={sheet.id} {...calling([sheet])}>
              <Avatar seat={sheet.seat} subject={sheet.id} name={sheet.name} />
              <span class="grow serif">{sheet.name}</span> <Chance {...{ sheet, pair, terms }} />
            </CommandButton>
          ))}
          {party.length > 1 && (
            <CommandButton {...calling(party)} icon={Megaphone}>
              <span class="grow serif">The whole party</span>
            </CommandButton>
          )}
        </Group>
      </div>
      <Button look="quiet" icon={SlidersHorizontal} title="NPCs, opponents, Enhancement, secrecy" onClick={onMore}>
        More options
      </Button>
    </div>
  );
}
