import { toCommand } from "../controls/Button";
import { Choice, Switch, Text } from "../controls/Fields";
import { LiveStepper } from "../controls/LiveStepper";
import { PanelButton } from "../controls/SidePanel";
import { useEdit } from "../controls/useEdit";
import { useTaps } from "../controls/useTaps";
import type { StorypathRules } from "../protocol";
import { useView } from "../room/hooks";
import { optionsOf } from "../room/view";
import { Prices } from "./advancement/Prices";
import { DraftForm } from "./DraftForm";
import { FightRules } from "./fights/FightRules";
import { useKit } from "./kit";
import { TRAIT_LABELS, TrickList } from "./sheets/TraitLists";

const names = (typed?: readonly string[]) =>
  typed?.flatMap((part) => part.split(/[,\n]/)).filter((name) => name.trim());

function Lists({ close }: { close(): void }) {
  const rules = useView().one("storypath_rules");
  // The draft splits the text at ", ", so joining it gives back exactly what was typed.
  const edit = useEdit({
    name: "house-lists",
    current: { skills: rules.skills, tricks: rules.tricks },
    update: (fields) => ({
      type: "rules.configure",
      ...fields,
      skills: names(fields.skills),
    }),
    labels: TRAIT_LABELS,
    done: close,
  });
  return (
    <DraftForm edit={edit}>
      <Text
        label="Skills"
        hint="With commas between. A sheet keeps its dots in a Skill that leaves this list."
        rows={3}
        value={edit.value.skills.join(", ")}
        onInput={(skills) => edit.change({ skills: skills.split(", ") })}
      />
      <h3 class="sp-heading">Tricks for everyone, besides Bolster</h3>
      <TrickList tricks={edit.value.tricks} onChange={(tricks) => edit.change({ tricks })} />
    </DraftForm>
  );
}

function SheetLines({ close }: { close(): void }) {
  const { path_kinds, extra_fields } = useView().one("storypath_rules");
  const edit = useEdit({
    name: "house-sheets",
    current: { path_kinds, extra_fields },
    update: (fields) => ({
      type: "rules.configure",
      ...fields,
      path_kinds: names(fields.path_kinds),
      extra_fields: names(fields.extra_fields),
    }),
    done: close,
  });
  return (
    <DraftForm edit={edit}>
      <Text
        label="Kinds of Path"
        hint="With commas between. Curseborne’s are Lineage, Family and Role."
        value={edit.value.path_kinds.join(", ")}
        onInput={(typed) => edit.change({ path_kinds: typed.split(", ") })}
      />
      <Text
        label="Extra fields"
        hint="With commas between. Every player’s sheet gets a line for each."
        placeholder="Pronouns, Torment, Coin"
        value={edit.value.extra_fields.join(", ")}
        onInput={(typed) => edit.change({ extra_fields: typed.split(", ") })}
      />
    </DraftForm>
  );
}

export function HouseRules() {
  const view = useView();
  const rules = view.one("storypath_rules");
  const { send, refusal } = useTaps();
  const { limit } = useKit().bounds;
  const offer = view.offer("rules.configure");
  const steps = offer ? optionsOf(offer, "opposed_enhancement") : [rules.opposed_enhancement];
  const toggle = (rule: keyof StorypathRules, label: string, hint?: string) => {
    const change = (on: boolean) => send({ type: "rules.configure", [rule]: on });
    return <Switch label={label} hint={hint} on={rules[rule] === true} onChange={change} />;
  };
  return (
    <>
      <fieldset class="field stack sp-house-rules" disabled={!offer}>
        <legend class="hint">An open roll keeps the rules that it was rolled under.</legend>
        <LiveStepper
          label="Most Enhancement from one source"
          {...limit}
          value={rules.source_limit}
          command={(source_limit_by) => ({ type: "rules.configure", source_limit_by })}
        />
        <LiveStepper
          label="Most Enhancement in all"
          {...limit}
          value={rules.total_limit}
          command={(total_limit_by) => ({ type: "rules.configure", total_limit_by })}
        />
        {toggle("highest_only", "Only the highest Enhancement counts", "Bonds and Advantage still add to it.")}
        {toggle(
          "curse_dice",
          "Curse dice",
          "For Curseborne. One that hits makes a success wicked, and a failure cruel.",
        )}
        {toggle("storyguide_counts", "The Storyguide counts for starting Momentum")}
        {toggle("rescue_without_hit", "A roll with no hit can be rescued")}
        <Choice
          label="In an opposed action, each point of Advantage gives"
          options={steps.map((step) => [step, `${step} Enhancement`] as const)}
          value={rules.opposed_enhancement}
          onPick={(opposed_enhancement) => offer && send(toCommand(offer, { opposed_enhancement }))}
        />
      </fieldset>
      {refusal}
      {offer && (
        <div class="row">
          <PanelButton wide opens="Skills and Tricks" body={(close) => <Lists close={close} />}>
            Edit Skills and Tricks
          </PanelButton>
          <PanelButton wide opens="Paths and extra fields" body={(close) => <SheetLines close={close} />}>
            Paths and extra fields
          </PanelButton>
          <PanelButton wide opens="Experience and prices" body={(close) => <Prices close={close} />}>
            Experience and prices
          </PanelButton>
        </div>
      )}
      <FightRules />
    </>
  );
}
