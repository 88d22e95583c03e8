import { Copy, Footprints, ScrollText, Shield } from "lucide";
import { Button, CommandButton } from "../../controls/Button";
import { Choice } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import type { Fighter, OverruleFight } from "../../protocol";
import { useView } from "../../room/hooks";
import { openDocument } from "../../table/frame/navigation";
import { PhysicalDice } from "../actions/DiceFields";
import { sheetOf } from "../sheets/sheets";
import { Condition } from "./Condition";

const SIDES = [
  ["players", "The players"],
  ["foes", "Their foes"],
] as const;

function Overrules({ fighter: { character, initiative, dodge, side }, dodges }: { fighter: Fighter; dodges: boolean }) {
  const { send, refusal } = useCommand();
  const set = (fields: Partial<OverruleFight>) => send({ type: "fight.overrule", character, ...fields });
  const number = (label: string, field: "initiative" | "dodge", value: number | null) => (
    <label class="field grow">
      <span class="field-label">{label}</span>
      <input
        key={value}
        class="input"
        type="number"
        min={0}
        defaultValue={String(value ?? "")}
        onChange={({ currentTarget }) => currentTarget.value && set({ [field]: currentTarget.valueAsNumber })}
      />
    </label>
  );
  return (
    <>
      <div class="row tight">
        {number("Initiative", "initiative", initiative)}
        {dodges && number("Dodge this round", "dodge", dodge)}
      </div>
      <Choice label="Side" options={SIDES} value={side} onPick={(side) => set({ side })} />
      {refusal}
    </>
  );
}

/** Everything else that can be done about one fighter. */
export function FighterPanel({ fighter, close }: { fighter: Fighter; close(): void }) {
  const view = useView();
  const { character } = fighter;
  const about = { character };
  const sheet = sheetOf(view, character);
  const turn = view.find("fight")?.turn;
  const typed = (["fight.initiative", "fight.defend"] as const).flatMap((type) =>
    view.offered(type, about).flatMap(({ label, fields: { faces } }) =>
      faces?.kind === "faces"
        ? [
            <fieldset key={type} class="field">
              <legend class="eyebrow">{label}</legend>
              <PhysicalDice dice={faces.count} command={{ type, character }} onDone={close} />
            </fieldset>,
          ]
        : [],
    ),
  );
  return (
    <>
      {sheet && <Condition sheet={sheet} />}
      <div class="row sp-chips">
        <CommandButton offer={view.offerFor("fight.pass", { to: character, turn })} onDone={close}>
          Give the turn
        </CommandButton>
        <CommandButton offer={view.offer("fight.initiative", about)} />
        <CommandButton offer={view.offer("fight.defend", about)} icon={Shield} />
        <CommandButton offer={view.offerFor("fight.flee", about)} icon={Footprints} onDone={close} />
        {fighter.fled && view.gm && (
          <CommandButton command={{ type: "fight.join", characters: [character] }}>Bring back</CommandButton>
        )}
        <CommandButton offer={view.offerFor("adversary.duplicate", about)} fields={{ join: true }} icon={Copy}>
          Another of these
        </CommandButton>
        {sheet && (
          <Button look="quiet" icon={ScrollText} onClick={() => openDocument(character)}>
            Sheet
          </Button>
        )}
      </div>
      {typed}
      {view.offer("fight.overrule", about) ? (
        <Overrules fighter={fighter} dodges={sheet?.kind === "full"} />
      ) : (
        fighter.dodge !== null && <p role="status">Dodge adds {fighter.dodge} to Defense this round.</p>
      )}
    </>
  );
}
