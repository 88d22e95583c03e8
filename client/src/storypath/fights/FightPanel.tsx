import { Flag, Swords } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice, Switch, toggled } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import { counted } from "../../games/wording";
import type { Foes } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { showStage } from "../../table/frame/navigation";
import { sheetsIn } from "../sheets/sheets";
import { EncounterRows } from "./Encounters";
import { countOf, FoePicker } from "./FoePicker";

const NO_FOES: readonly Foes[] = [];

/** Starts a fight; or in one, brings in reinforcements or ends it. */
export function FightPanel({ close }: { close(): void }) {
  const view = useView();
  const fight = view.find("fight");
  const [foes, setFoes] = useDraft("fight-foes", NO_FOES);
  const [chosen, choose] = useState<readonly string[]>();
  const [ownDice, setOwnDice] = useState(false);
  const present = fight?.fighters.filter(({ fled }) => !fled).map(({ character }) => character) ?? [];
  const sheets = sheetsIn(view).filter(({ id }) => !present.includes(id));
  const who = useQuery(fight ? null : { type: "fight.candidates" }, sheets.length);
  // New foes take the place of the bystanders who would otherwise be drawn in.
  const usual = who && !fight ? [...who.players, ...(foes.length ? [] : who.others)] : [];
  const taking = sheets.filter(({ id }) => (chosen ?? usual).includes(id));
  const characters = taking.map(({ id }) => id);
  const ours = taking.filter(({ kind }) => kind === "full").length;
  const all = taking.length + countOf(foes);
  const done = () => {
    setFoes(NO_FOES);
    close();
    showStage();
  };
  return (
    <>
      {fight && (
        <>
          <div class="row">
            <CommandButton offer={view.offer("fight.end")} icon={Flag} onDone={done} />
          </div>
          <h3 class="eyebrow">Reinforcements</h3>
        </>
      )}
      {view.offer("harm.rest") && (
        <div class="row sp-chips">
          {view.offered("harm.rest").map((offer) => (
            <CommandButton key={offer.label} offer={offer} title={offer.hint} />
          ))}
        </div>
      )}
      <EncounterRows close={close} />
      {sheets.length > 0 && (
        <div class="sp-chips">
          <Choice
            label={fight ? "From the cast" : "Who is in it"}
            options={sheets.map(({ id, name, hidden }) => [id, hidden ? `${name} (hidden)` : name] as const)}
            value={characters}
            onPick={(id) => choose(toggled(characters, id))}
            hint={taking.some(({ hidden }) => hidden) ? "Whoever is hidden will be shown to everyone." : undefined}
          />
        </div>
      )}
      <FoePicker foes={foes} onChange={setFoes} />
      {view.one("settings").physical_dice && (
        <Switch label="Everyone rolls their own initiative" on={ownDice} onChange={setOwnDice} />
      )}
      <div class="sp-footer row spread">
        <span class="hint">{fight ? `${all} joining` : `${ours} against ${all - ours}`}</span>
        <CommandButton
          look="primary"
          icon={Swords}
          disabled={!all}
          command={{ type: fight ? "fight.join" : "fight.start", characters, foes, roll: !ownDice, reveal: true }}
          onDone={done}
        >
          {fight ? "Bring them in" : "Start the fight"}
        </CommandButton>
      </div>
    </>
  );
}

/** Adds adversaries to the cast, with no fight. */
export function AdversaryPanel({ close }: { close(): void }) {
  const [foes, setFoes] = useState(NO_FOES);
  const [hidden, setHidden] = useState(false);
  const { send, busy, refusal } = useCommand();
  async function add() {
    for (const [at, foe] of foes.entries()) {
      if (!(await send({ type: "adversary.create", ...foe, hidden }))) return setFoes(foes.slice(at));
    }
    close();
  }
  return (
    <>
      <FoePicker foes={foes} onChange={setFoes} />
      <Switch
        label="Hidden"
        hint="Only you know of them, until they roll in the open."
        on={hidden}
        onChange={setHidden}
      />
      <div class="sp-footer row end">
        {refusal}
        <Button look="primary" busy={busy} disabled={!foes.length} onClick={add}>
          Add {counted(countOf(foes), "adversary", "adversaries")}
        </Button>
      </div>
    </>
  );
}
