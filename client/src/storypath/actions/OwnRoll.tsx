import { Dices, SlidersHorizontal } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import type { Pair, Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { Modifiers, useCondition } from "../fights/Modifiers";
import { useKit } from "../kit";
import { pairWords } from "../wording";
import { DoubleNines, Enhancements, PhysicalDice, type Picks, rollWords } from "./DiceFields";
import { Odds } from "./Odds";
import { AgainstFields } from "./terms/AgainstFields";
import { RevealWarning } from "./terms/RevealWarning";
import { ComplicationFields, DifficultyField, LabelField, RareFields } from "./terms/TermFields";
import { hasRareTerms, previewed, setByOpponent, type Terms, validTerms } from "./terms/terms";

interface Props {
  sheet: Sheet;
  pair: Pair;
  drafted: Terms;
  setTerms(terms: Terms | null): void;
  close(): void;
}

/** The form under a sheet for rolling without a call, with the Skill and Attribute that were tapped. */
export function OwnRoll({ sheet, pair, drafted, setTerms, close }: Props) {
  const kit = useKit();
  const terms = validTerms(useView(), drafted, [sheet.id]);
  const [picks, setPicks] = useState<Picks>({});
  const [more, setMore] = useState(hasRareTerms(terms) || Boolean(terms.label || terms.complications.length));
  const asked = { character: sheet.id, ...pair, ...picks };
  const odds = useQuery({ type: "action.preview", ...asked, ...previewed(terms) }, [sheet, useCondition(sheet.id)]);
  const change = (part: Partial<Terms>) => setTerms({ ...terms, ...part });
  const picking = { sheet, odds, pick: (more: Picks) => setPicks({ ...picks, ...more }) };
  const command = { type: "action.start", ...asked, ...terms } as const;
  function done() {
    setTerms(null);
    close();
  }
  return (
    <section class="sp-footer sp-own stack no-print" aria-label="Your pool">
      <div class="row tight spread">
        <div>
          <h3>{pairWords(pair)}</h3>
          <p class="hint">
            {[odds?.enhancement && `+${odds.enhancement} Enhancement`, odds?.double_nines && "double 9s"]
              .filter(Boolean)
              .join(", ")}
          </p>
        </div>
        <Odds odds={odds} />
      </div>
      <div class="row sp-chips fight-strip">
        <Modifiers odds={odds} switches={picks.switches} onChange={(switches) => picking.pick({ switches })} />
      </div>
      {more && (
        <div class="stack sp-own-more sp-chips">
          <LabelField terms={terms} change={change} />
          <Enhancements {...picking} />
          {terms.difficulty !== null && <ComplicationFields terms={terms} change={change} />}
          <AgainstFields terms={terms} change={change} actors={[sheet]} />
          <DoubleNines {...picking} />
          <RareFields terms={terms} change={change} />
          <PhysicalDice dice={odds?.dice} command={command} onDone={done} />
        </div>
      )}
      <RevealWarning actors={[sheet]} terms={terms} />
      <div class="row spread bottom">
        {!setByOpponent(kit, terms) && <DifficultyField terms={terms} change={change} />}
        <div class="row end grow">
          <Button icon={SlidersHorizontal} pressed={more} onClick={() => setMore(!more)}>
            More
          </Button>
          <CommandButton look="primary" icon={Dices} command={command} onDone={done}>
            {rollWords(odds)}
          </CommandButton>
        </div>
      </div>
    </section>
  );
}
