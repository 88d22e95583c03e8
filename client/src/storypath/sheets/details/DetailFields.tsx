import { useState } from "preact/hooks";
import { Stepper } from "../../../controls/Fields";
import { useView } from "../../../room/hooks";
import { useKit } from "../../kit";
import {
  AspirationList,
  BondList,
  ContactList,
  EdgeList,
  EquipmentList,
  type ListProps,
  OwnFieldList,
  PathList,
  TableFields,
} from "./lists";

/** The editor's part for a whole character. It starts folded on a sheet that uses none of it. */
export function DetailFields(props: ListProps) {
  const { sheet, change } = props;
  const view = useView();
  const { bounds } = useKit();
  const lists = [sheet.paths, sheet.edges, sheet.equipment, sheet.bonds, sheet.contacts, sheet.aspirations];
  const [used] = useState(lists.some((list) => list.length) || sheet.extras.length > 0 || sheet.experience > 0);
  return (
    <>
      <TableFields {...props} />
      {view.one("storypath_rules").curse_dice && (
        <Stepper
          label="Entanglement"
          {...bounds.entanglement}
          value={sheet.entanglement}
          onChange={(entanglement) => change({ entanglement })}
        />
      )}
      <details class="sp-more" open={used}>
        <summary>Paths, Edges, equipment, people and Aspirations</summary>
        <div class="stack">
          <div class="sp-lists">
            <PathList {...props} />
            <EdgeList {...props} />
            <EquipmentList {...props} />
            <BondList {...props} />
            <ContactList {...props} />
            <AspirationList {...props} />
            <OwnFieldList {...props} />
          </div>
          {(view.gm || !view.one("advancement_rules").approval) && (
            <label class="field sp-cell-number">
              <span class="field-label">Experience</span>
              <input
                class="input"
                type="number"
                {...bounds.experience}
                defaultValue={sheet.experience}
                onInput={({ currentTarget }) => change({ experience: currentTarget.valueAsNumber || 0 })}
              />
            </label>
          )}
        </div>
      </details>
    </>
  );
}
