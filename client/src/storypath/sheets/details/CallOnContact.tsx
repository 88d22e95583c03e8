import { useState } from "preact/hooks";
import { CommandButton } from "../../../controls/Button";
import { Choice, Stepper } from "../../../controls/Fields";
import { capital } from "../../../games/wording";
import type { Sheet } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { optionsOf } from "../../../room/view";
import { showStage } from "../../../table/frame/navigation";
import { useKit } from "../../kit";

/** The two ways to use a Contact. */
export function CallOnContact({ sheet, contact, close }: { sheet: Sheet; contact: string; close(): void }) {
  const view = useView();
  const kit = useKit();
  const about = { character: sheet.id, contact };
  const invoke = view.offerFor("contact.invoke", about);
  const best = (field: string, dots: Record<string, number>) =>
    optionsOf(invoke, field).toSorted((a, b) => (dots[b] ?? 0) - (dots[a] ?? 0))[0];
  const [skill, setSkill] = useState(best("skill", sheet.skills));
  const [attribute, setAttribute] = useState(best("attribute", sheet.attributes));
  const [difficulty, setDifficulty] = useState(kit.difficulty);
  const chips = (field: string, dots: Record<string, number>) =>
    optionsOf(invoke, field).map((name) => [name, `${capital(String(name))} ${dots[name] ?? 0}`] as const);
  function done() {
    close();
    showStage();
  }
  return (
    <div class="stack loose">
      {invoke && (
        <section class="stack sp-chips">
          <h3 class="sp-heading">Ask for their help</h3>
          <p class="hint">Asking more than once in a session risks an Unexpected Favor.</p>
          <Choice label="Skill" options={chips("skill", sheet.skills)} value={skill} onPick={setSkill} />
          <Choice
            label="Attribute"
            options={chips("attribute", sheet.attributes)}
            value={attribute}
            onPick={setAttribute}
          />
          <div class="row end">
            <CommandButton look="primary" offer={invoke} fields={{ skill, attribute }} onDone={done}>
              Call on them
            </CommandButton>
          </div>
        </section>
      )}
      <section class="stack">
        <h3 class="sp-heading">Or let them act alone</h3>
        <div class="row spread bottom">
          <Stepper label="Difficulty" {...kit.bounds.difficulty} value={difficulty} onChange={setDifficulty} />
          <CommandButton offer={view.offerFor("contact.send", about)} fields={{ difficulty }} onDone={done}>
            Roll their dice
          </CommandButton>
        </div>
      </section>
    </div>
  );
}
