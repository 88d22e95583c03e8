import { Megaphone } from "lucide";
import { CommandButton } from "../../controls/Button";
import { Choice, Form, Submit, toggled } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { counted, percent } from "../../games/wording";
import type { Pair, Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { optionsOf } from "../../room/view";
import { showStage } from "../../table/frame/navigation";
import { useKit } from "../kit";
import { sheetsIn } from "../sheets/sheets";
import { Odds } from "./Odds";
import { QuickCall, useUsualPairs } from "./QuickCall";
import { AgainstFields } from "./terms/AgainstFields";
import { PairFields } from "./terms/PairFields";
import { RevealWarning } from "./terms/RevealWarning";
import { ComplicationFields, DifficultyField, LabelField, RareFields } from "./terms/TermFields";
import { NO_PAIR, plainTerms, previewed, setByOpponent, type Terms, validPair, validTerms } from "./terms/terms";
import { useRollDraft } from "./terms/useRollDraft";

interface Draft {
  /** Null until the Storyguide picks. It then defaults to whoever has the spotlight. */
  who: readonly string[] | null;
  pair: Pair;
  terms: Terms;
  /** The whole form is open, and not the short one. */
  whole?: boolean;
}

function Chance({ sheet, pair, terms, chart }: { sheet: Sheet; pair: Pair; terms: Terms; chart: boolean }) {
  const odds = useQuery({ type: "action.preview", character: sheet.id, ...pair, ...previewed(terms) }, sheet);
  const pool = odds && (odds.dice ? counted(odds.dice, "die", "dice") : "no roll");
  return (
    <>
      <span class="hint">
        {sheet.name}: {pool}
        {!chart && typeof odds?.chance === "number" && `, ${percent(odds.chance)}`}
      </span>
      {chart && <Odds odds={odds} />}
    </>
  );
}

/** The Storyguide calls for a roll. */
export function Call({ close }: { close(): void }) {
  const view = useView();
  const kit = useKit();
  const [draft, setDraft] = useRollDraft<Draft>("call", { who: null, pair: NO_PAIR, terms: plainTerms(kit) });
  const [, rememberPair] = useUsualPairs();
  const { send, ...form } = useCommand();
  const free = optionsOf(view.offer("action.call"), "characters");
  const sheets = sheetsIn(view).filter(({ id }) => free.includes(id));
  const party = sheets.filter(({ kind }) => kind === "full").map(({ id }) => id);
  const who = draft.who ?? (party.length === 1 ? party : [view.one("spotlight").character]);
  const chosen = sheets.filter(({ id }) => who.includes(id));
  const characters = chosen.map(({ id }) => id);
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const pair = validPair(view, draft.pair, chosen);
  const terms = validTerms(view, draft.terms, characters);
  const ready = chosen.length > 0 && (pair.attribute !== null || chosen.every(({ pools }) => pools.length));
  const change = (part: Partial<Terms>) => setDraft({ ...draft, terms: { ...terms, ...part } });
  const everyone = party.length === characters.length && party.every((id) => characters.includes(id));
  function done() {
    rememberPair(draft.pair);
    setDraft(null);
    close();
    showStage();
  }
  const players = sheets.filter(({ kind }) => kind === "full");
  if (!draft.whole && players.length) {
    return (
      <QuickCall
        party={players}
        pair={validPair(view, draft.pair, players)}
        setPair={(pair) => setDraft({ ...draft, pair })}
        terms={terms}
        change={change}
        onMore={() => setDraft({ ...draft, whole: true })}
        done={done}
      />
    );
  }
  return (
    <Form onSubmit={async () => (await send({ type: "action.call", characters, ...pair, ...terms })) && done()}>
      <Choice
        label="Who rolls"
        options={[
          ...(party.length > 1 ? [["all", "The whole party"] as const] : []),
          ...sheets.map(({ id, name }) => [id, name] as const),
        ]}
        value={everyone ? ["all", ...characters] : characters}
        onPick={(id) => setDraft({ ...draft, who: id !== "all" ? toggled(characters, id) : everyone ? [] : party })}
      />
      <PairFields sheets={chosen} pair={pair} onChange={(pair) => setDraft({ ...draft, pair })} />
      <div class="sp-columns">
        <div class="stack">
          {!setByOpponent(kit, terms) && <DifficultyField terms={terms} change={change} />}
          <LabelField terms={terms} change={change} />
        </div>
        {terms.difficulty !== null && <ComplicationFields terms={terms} change={change} />}
      </div>
      <AgainstFields terms={terms} change={change} actors={chosen} calling />
      <RareFields terms={terms} change={change} />
      <div class="sp-footer row end">
        <RevealWarning actors={chosen} terms={terms} />
        <div class="row grow sp-chances">
          {ready ? (
            chosen.map((sheet) => <Chance key={sheet.id} {...{ sheet, pair, terms }} chart={Boolean(only)} />)
          ) : (
            <span class="hint">{chosen.length ? "Pick a Skill and an Attribute." : "Pick who rolls."}</span>
          )}
        </div>
        {ready && only && !terms.against?.resist && (
          <CommandButton command={{ type: "action.start", character: only.id, ...pair, ...terms }} onDone={done}>
            Roll it myself
          </CommandButton>
        )}
        <Submit form={form} text="Call" look="primary" icon={Megaphone} disabled={!ready} />
      </div>
    </Form>
  );
}
