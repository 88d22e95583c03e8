import { filled } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { Choice, Stepper, Switch, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { ChangeStorypathRules, Trick } from "../../protocol";
import { useView } from "../../room/hooks";
import { optionsOf } from "../../room/view";
import { DraftForm } from "./DraftForm";
import { useKit } from "./kit";
import { TrickList } from "./sheet/TraitLists";

function Lists({ close }: { close(): void }) {
  const rules = useView().one("storypath_rules");
  const [draft, setDraft] = useDraft<{ skills?: string; tricks?: readonly Trick[] }>("house-lists", {});
  function leave() {
    setDraft(null);
    close();
  }
  const skills = draft.skills?.split(/[,\n]/).filter((skill) => skill.trim());
  return (
    <DraftForm command={{ type: "rules.configure", skills, tricks: draft.tricks }} onDone={leave}>
      <Text
        label="Skills"
        hint="With commas between. A sheet keeps its dots in a Skill that leaves this list."
        rows={3}
        value={draft.skills ?? rules.skills.join(", ")}
        onInput={(skills) => setDraft({ ...draft, skills })}
      />
      <h3 class="sp-rule">Tricks for everyone, besides Bolster</h3>
      <TrickList tricks={draft.tricks ?? rules.tricks} onChange={(tricks) => setDraft({ ...draft, tricks })} />
    </DraftForm>
  );
}

export function HouseRules() {
  const view = useView();
  const rules = view.one("storypath_rules");
  const { send, refusal } = useCommand();
  const { limit } = useKit().bounds;
  const offer = view.offer("rules.configure");
  const steps = offer ? optionsOf(offer, "opposed_enhancement") : [rules.opposed_enhancement];
  const set = (change: Omit<ChangeStorypathRules, "type">) => send({ type: "rules.configure", ...change });
  return (
    <>
      <fieldset class="field stack sp-house" disabled={!offer}>
        <legend class="hint">An open roll keeps the rules that it was rolled under.</legend>
        <Stepper
          label="Most Enhancement from one source"
          {...limit}
          value={rules.source_limit}
          onChange={(source_limit) => set({ source_limit })}
        />
        <Stepper
          label="Most Enhancement in all"
          {...limit}
          value={rules.total_limit}
          onChange={(total_limit) => set({ total_limit })}
        />
        <Switch
          label="The Storyguide counts for starting Momentum"
          on={rules.storyguide_counts}
          onChange={(storyguide_counts) => set({ storyguide_counts })}
        />
        <Switch
          label="A roll with no hit can be rescued"
          on={rules.rescue_without_hit}
          onChange={(rescue_without_hit) => set({ rescue_without_hit })}
        />
        <Choice
          label="In an opposed action, each point of Advantage gives"
          options={steps.map((step) => [step, `${step} Enhancement`] as const)}
          value={rules.opposed_enhancement}
          onPick={(opposed_enhancement) => offer && send(filled(offer, { opposed_enhancement }))}
        />
      </fieldset>
      {refusal}
      {offer && (
        <div class="row">
          <Opener wide opens="Skills and Tricks" body={(close) => <Lists close={close} />}>
            Edit Skills and Tricks
          </Opener>
        </div>
      )}
    </>
  );
}
