import { Choice, Switch } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import { useEdit } from "../../controls/useEdit";
import { useTaps } from "../../controls/useTaps";
import { useView } from "../../room/hooks";
import { DraftForm } from "../DraftForm";
import { useKit } from "../kit";
import { TraitList } from "../sheets/TraitList";
import { statusWords } from "./wording";

const ORDERS = [
  ["named", "Whoever acted names the next"],
  ["score", "By initiative"],
] as const;
const TOUCHES = [
  ["any", "Every roll"],
  ["physical", "Physical rolls"],
  ["mental", "Mental rolls"],
  ["social", "Social rolls"],
] as const;
const LASTS = [
  ["turn", "Turns"],
  ["round", "Rounds"],
  ["scene", "The scene"],
  ["session", "The session"],
  ["removed", "Until removed"],
] as const;

function Statuses({ close }: { close(): void }) {
  const { statuses } = useView().one("fight_rules");
  const { bounds } = useKit();
  const edit = useEdit({
    name: "statuses",
    current: { statuses },
    update: (fields) => ({ type: "fight.configure", ...fields }),
    done: close,
  });
  return (
    <DraftForm edit={edit}>
      <TraitList
        what="Status"
        traits={edit.value.statuses}
        most={bounds.statuses.max}
        summary={statusWords}
        blank={{
          name: "",
          text: "",
          emblem: "",
          grades: [],
          complication: 1,
          difficulty: 0,
          enhancement: 0,
          touches: "any",
          lasts: "scene",
          length: 1,
        }}
        columns={[
          { key: "complication", label: "Complication", kind: "number", ...bounds.status_effect },
          { key: "difficulty", label: "Difficulty", kind: "number", ...bounds.status_effect },
          { key: "enhancement", label: "Enhancement", kind: "number", ...bounds.status_effect },
          { key: "touches", label: "Touches", kind: "one", options: TOUCHES },
          { key: "lasts", label: "Lasts", kind: "one", options: LASTS },
          { key: "length", label: "Turns or rounds", kind: "number", ...bounds.status_length },
          { key: "text", label: "Note", kind: "text", max: bounds.effect.max },
        ]}
        onChange={(statuses) => edit.change({ statuses })}
      />
    </DraftForm>
  );
}

function Tricks({ close }: { close(): void }) {
  const { tricks, statuses } = useView().one("fight_rules");
  const { bounds } = useKit();
  const edit = useEdit({
    name: "attack-tricks",
    current: { tricks },
    update: (fields) => ({ type: "fight.configure", ...fields }),
    done: close,
  });
  const options = [["", "None"] as const, ...statuses.map(({ name }) => [name, name] as const)];
  return (
    <DraftForm edit={edit}>
      <TraitList
        what="Trick"
        traits={edit.value.tricks}
        blank={{ name: "", text: "", cost: 1, most: null, damage: 0, status: "" }}
        columns={[
          { key: "cost", label: "Hits", kind: "number", ...bounds.rating },
          { key: "damage", label: "More damage", kind: "number", ...bounds.trick_damage },
          { key: "status", label: "Gives the status", kind: "one", options },
          { key: "text", label: "What it does", kind: "text", max: bounds.effect.max },
        ]}
        onChange={(tricks) => edit.change({ tricks })}
      />
    </DraftForm>
  );
}

/** The house rules for fights. */
export function FightRules() {
  const view = useView();
  const { enabled, order } = view.one("fight_rules");
  const { send, refusal } = useTaps();
  const offer = view.offer("fight.configure");
  return (
    <fieldset class="field stack sp-house-rules" disabled={!offer}>
      <legend class="eyebrow">Fights</legend>
      <Switch
        label="Run fights, harm and statuses"
        on={enabled}
        onChange={(enabled) => send({ type: "fight.configure", enabled })}
      />
      {enabled && (
        <Choice
          label="Turn order"
          options={ORDERS}
          value={order}
          onPick={(order) => send({ type: "fight.configure", order })}
        />
      )}
      {refusal}
      {enabled && offer && (
        <div class="row">
          <PanelButton wide opens="Statuses" body={(close) => <Statuses close={close} />}>
            Edit statuses
          </PanelButton>
          <PanelButton wide opens="Tricks of an attack" body={(close) => <Tricks close={close} />}>
            Edit attack Tricks
          </PanelButton>
        </div>
      )}
    </fieldset>
  );
}
