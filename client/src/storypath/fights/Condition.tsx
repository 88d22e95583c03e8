import { Activity, Minus, Plus, Shield } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { useCommand } from "../../controls/useAction";
import type { GiveStatus, HeldStatus, Sheet } from "../../protocol";
import { useView } from "../../room/hooks";
import { Boxes, harmWords } from "./Badges";
import { StatusChips } from "./StatusChips";
import { durationWords, effectWords, statusWords } from "./wording";
import "./fights.css";

const USUAL_STATUSES = 6;
const DURATIONS = [
  { lasts: "turn", length: 1 },
  { lasts: "round", length: 1 },
  { lasts: "round", length: 2 },
  { lasts: "round", length: 3 },
  { lasts: "scene", length: 1 },
  { lasts: "session", length: 1 },
  { lasts: "removed", length: 1 },
] as const;

/** A status that the character has, with its grade and how long it has left. */
function Held({ character, status }: { character: string; status: HeldStatus }) {
  const { send, refusal } = useCommand();
  const { name, grades = [], complication } = status;
  const change = (fields: Partial<GiveStatus>) => send({ type: "status.give", character, status: name, ...fields });
  const left = durationWords(status);
  const durations = [...new Set([...DURATIONS.map(durationWords), left])];
  return (
    <div class="row condition-held">
      <p>
        <b>{name}</b> <span class="hint">{effectWords(status) || status.text}</span>
      </p>
      {grades.length > 1 && (
        <select
          class="input no-print"
          aria-label={`${name}: grade`}
          value={complication}
          onChange={({ currentTarget }) => change({ grade: Number(currentTarget.value) })}
        >
          {grades.map((grade) => (
            <option key={grade}>{grade}</option>
          ))}
        </select>
      )}
      <select
        class="input no-print"
        aria-label={`${name} lasts`}
        value={left}
        onChange={({ currentTarget }) => change(DURATIONS[currentTarget.selectedIndex] ?? {})}
      >
        {durations.map((words) => (
          <option key={words}>{words}</option>
        ))}
      </select>
      {refusal}
    </div>
  );
}

/** A character's harm and statuses, and for whoever plays them the means to change both. `folded` puts the list of statuses behind a button. */
export function Condition({ sheet, folded }: { sheet: Sheet; folded?: boolean }) {
  const view = useView();
  const [choosing, setChoosing] = useState(!folded);
  const [more, setMore] = useState(false);
  const about = { character: sheet.id };
  const harm = view.find("harm", sheet.id);
  const held = view.find("statuses", sheet.id)?.held ?? [];
  const rules = view.one("fight_rules");
  const gives = view.offer("status.give", about);
  const clear = view.offerFor("harm.clear", about);
  if (!rules.enabled && !harm?.injuries && !held.length) return null;
  return (
    <section class="stack condition" aria-label="Harm and statuses">
      <div class="row condition-harm">
        <div class="condition-boxes">
          <span class="eyebrow">{harmWords(view, sheet.id)}</span>
          <Boxes view={view} sheet={sheet} />
        </div>
        <span class="row tight no-print">
          {Boolean(harm?.armour) && (
            <CommandButton
              offer={clear}
              fields={{ injuries: 0, armour: 1 }}
              icon={Shield}
              label="Mend armour"
              repeats
            />
          )}
          {Boolean(harm?.injuries) && <CommandButton offer={clear} icon={Minus} label="Clear a box" repeats />}
          {!harm?.taken_out && (
            <CommandButton offer={view.offerFor("harm.mark", about)} icon={Plus} label="Mark damage" repeats />
          )}
          {folded && gives && (
            <Button icon={Activity} label="Statuses" pressed={choosing} onClick={() => setChoosing(!choosing)} />
          )}
        </span>
      </div>
      {held.map((status) =>
        gives ? (
          <Held key={status.name} character={sheet.id} status={status} />
        ) : (
          <p key={status.name}>
            <b>{status.name}</b> <span class="hint">{statusWords(status)}</span>
          </p>
        ),
      )}
      {choosing && (
        <div class="row sp-chips no-print status-chips">
          <StatusChips character={sheet.id} most={more ? undefined : USUAL_STATUSES} />
          {gives && rules.statuses.length > USUAL_STATUSES && (
            <Button look="quiet" onClick={() => setMore(!more)}>
              {more ? "Fewer" : "More statuses"}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
