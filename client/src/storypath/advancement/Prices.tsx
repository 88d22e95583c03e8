import { Stepper, Switch } from "../../controls/Fields";
import { useEdit } from "../../controls/useEdit";
import { useView } from "../../room/hooks";
import { DraftForm } from "../DraftForm";
import { useKit } from "../kit";
import "./advancement.css";

const AWARDS = {
  session_award: "A game session",
  short_term_award: "A short-term Aspiration",
  long_term_award: "A long-term Aspiration",
};
const PRICES = { attribute_price: "An Attribute dot", skill_price: "A Skill dot", edge_price: "An Edge dot" };

export function Prices({ close }: { close(): void }) {
  const { type: _, ...current } = useView().one("advancement_rules");
  const { price } = useKit().bounds;
  const edit = useEdit({
    name: "advancement",
    current,
    update: (fields) => ({ type: "advancement.configure", ...fields }),
    labels: { ...AWARDS, ...PRICES },
    done: close,
  });
  const { value, change } = edit;
  const numbers = (title: string, labels: Partial<typeof AWARDS & typeof PRICES>) => (
    <section class="sp-prices">
      <h3 class="sp-heading">{title}</h3>
      {Object.entries(labels).map(([field, label]) => (
        <div key={field} class="row spread">
          <span aria-hidden="true">{label}</span>
          <Stepper
            label={label}
            bare
            {...price}
            value={value[field as keyof typeof labels]}
            onChange={(number) => change({ [field]: number })}
          />
        </div>
      ))}
    </section>
  );
  return (
    <DraftForm edit={edit}>
      <Switch
        label="Award experience"
        hint="When a session ends."
        on={value.experience}
        onChange={(experience) => change({ experience })}
      />
      <Switch
        label="I approve each advance"
        hint="And only I change a sheet’s experience."
        on={value.approval}
        onChange={(approval) => change({ approval })}
      />
      {value.experience && numbers("What earns it", AWARDS)}
      {numbers("What it buys", PRICES)}
      <p class="hint">These numbers are Roundtale’s own. Set them to your book’s.</p>
    </DraftForm>
  );
}
