import { Stepper, Switch, Text } from "../../controls/Fields";
import { useEdit } from "../../controls/useEdit";
import type { Extent, Sheet } from "../../protocol";
import { DraftForm } from "../DraftForm";
import { useKit } from "../kit";
import { DotsField, rated } from "./DotsField";
import { DetailFields } from "./details/DetailFields";
import { OwnSkill } from "./OwnSkill";
import { Ratings } from "./Ratings";
import { TRAIT_LABELS, TraitLists } from "./TraitLists";

interface Props {
  /** A blank, to make a new one. */
  sheet: Sheet;
  /** Who is to play a new one, if not its maker. */
  seat?: string;
  close(): void;
}

/** Makes a sheet, or changes one. Only what was changed is sent, so another's change to the rest survives. */
export function SheetEditor({ sheet, seat, close }: Props) {
  const { bounds, holds } = useKit();
  const { id, kind } = sheet;
  const edit = useEdit({
    name: `sheet:${id || kind}`,
    current: sheet,
    create: !id && (({ type: _, id: __, ...fields }) => ({ ...fields, type: "character.create", seat })),
    update: (fields) => ({ ...fields, type: "character.edit", character: id }),
    labels: TRAIT_LABELS,
    done: close,
  });
  const { value: now, change } = edit;
  const stepper = (label: string, field: "defense" | "integrity" | "injury_boxes" | "armour", range: Extent) => (
    <Stepper label={label} {...range} value={now[field]} onChange={(value) => change({ [field]: value })} />
  );
  return (
    <DraftForm class="stack sp-sheet sp-editor" edit={edit}>
      <div class="sp-columns">
        <Text label="Name" required focus max={bounds.name.max} value={now.name} onInput={(name) => change({ name })} />
        <Text
          label="Concept"
          placeholder="In a line"
          max={bounds.phrase.max}
          value={now.concept}
          onInput={(concept) => change({ concept })}
        />
      </div>
      {holds[kind]?.includes("attributes") && (
        <Ratings sheet={now}>
          {(rating) => (
            <DotsField key={rating.name} {...rating} onChange={(dots) => change(rated(rating.part, dots))} />
          )}
        </Ratings>
      )}
      {holds[kind]?.includes("skills") && (
        <OwnSkill skills={now.skills} rate={(skill, dots) => change(rated({ skill }, dots))} />
      )}
      <div class="row sp-stats">
        {stepper("Defense", "defense", bounds.difficulty)}
        {stepper("Integrity", "integrity", bounds.difficulty)}
        {stepper("Injury boxes", "injury_boxes", bounds.injury_boxes)}
        {stepper("Armour", "armour", bounds.armour)}
      </div>
      <h3 class="sp-heading">Traits</h3>
      <TraitLists sheet={now} change={change} />
      {holds[kind]?.includes("paths") && <DetailFields sheet={now} change={change} />}
      <Text label="Notes" rows={2} max={bounds.prose.max} value={now.notes} onInput={(notes) => change({ notes })} />
      {holds[kind]?.includes("hidden") && (
        <Switch
          label="Hidden"
          hint="Players do not know of it until it takes part in an open roll. They never see its numbers."
          on={now.hidden}
          onChange={(hidden) => change({ hidden })}
        />
      )}
    </DraftForm>
  );
}
