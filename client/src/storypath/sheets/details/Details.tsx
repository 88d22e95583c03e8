import { Check } from "lucide";
import { CommandButton } from "../../../controls/Button";
import { PanelButton } from "../../../controls/SidePanel";
import { counted } from "../../../games/wording";
import type { Command, Equipment, Sheet } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { classes } from "../../../ui/classes";
import { useKit } from "../../kit";
import { Dots } from "../Ratings";
import { TraitLine, TraitSection } from "../TraitSection";
import { CallOnContact } from "./CallOnContact";

const joined = (...parts: (string | number | false)[]) => parts.filter(Boolean).join(" · ");

/** Changes one item of a list. With `was`, a change that someone made to another item meanwhile stays. */
function editing<List extends "equipment" | "aspirations">(
  sheet: Sheet,
  list: List,
  name: string,
  part: Partial<Sheet[List][number]>,
): Command {
  const items = sheet[list].map((item) => (item.name === name ? { ...item, ...part } : item));
  return { type: "character.edit", character: sheet.id, [list]: items, was: { [list]: sheet[list] } };
}

export function Edges({ sheet }: { sheet: Sheet }) {
  const { max } = useKit().bounds.edge;
  return (
    <TraitSection title="Edges">
      {sheet.edges.map(({ name, dots, text, enhancement, complication, skill }) => {
        const effect = joined(
          enhancement && `+${enhancement} Enhancement`,
          complication && `Complication ${complication}`,
        );
        return (
          <TraitLine
            key={name}
            name={name}
            text={joined(effect, effect && (skill ? `On ${skill}` : "When it fits"), text)}
          >
            <Dots value={dots} of={max} />
          </TraitLine>
        );
      })}
    </TraitSection>
  );
}

function gives({ kind, value, skill }: Equipment): string {
  if (!value) return "";
  if (kind === "armour") return `Armour ${value}`;
  return skill ? `+${value} on ${skill}` : kind === "weapon" ? `+${value} on attacks` : `+${value} when it fits`;
}

export function Gear({ sheet, editable }: { sheet: Sheet; editable: boolean }) {
  return (
    <TraitSection title="Equipment">
      {sheet.equipment.map((item) => (
        <TraitLine
          key={item.name}
          name={item.name}
          figure={item.equipped ? gives(item) : ""}
          text={joined(!item.equipped && "Stowed", !item.equipped && gives(item), item.tags)}
        >
          {editable && (
            <CommandButton
              look="quiet"
              class="no-print"
              label={item.equipped ? `Stow ${item.name}` : `Equip ${item.name}`}
              command={editing(sheet, "equipment", item.name, { equipped: !item.equipped })}
            >
              {item.equipped ? "Stow" : "Equip"}
            </CommandButton>
          )}
        </TraitLine>
      ))}
    </TraitSection>
  );
}

/** Paths alone are too little for a part of their own. */
export const hasStory = (sheet: Sheet): boolean =>
  [sheet.aspirations, sheet.bonds, sheet.contacts, sheet.extras].some((list) => list.length > 0);

/** Aspirations, Paths, Bonds, Contacts and extra fields. */
export function Story({ sheet, editable, onRoll }: { sheet: Sheet; editable: boolean; onRoll?(): void }) {
  const view = useView();
  const { bounds } = useKit();
  const uses = view.find("sheet_uses", sheet.id)?.uses ?? [];
  const used = (kind: string, name: string) => {
    const count = uses.filter((use) => use.kind === kind && use.name === name).length;
    return count && `Used ${counted(count, "time")} this session`;
  };
  const call = (contact: string) => (close: () => void) => (
    <CallOnContact sheet={sheet} contact={contact} close={onRoll ?? close} />
  );
  return (
    <>
      <TraitSection title="Aspirations">
        {sheet.aspirations.map(({ name, long_term, fulfilled }) => (
          <TraitLine
            key={name}
            name={name}
            figure={fulfilled && "Fulfilled"}
            text={long_term ? "Long-term" : "Short-term"}
          >
            {editable && (
              <CommandButton
                class={classes("no-print sp-tick", fulfilled && "sp-on")}
                icon={Check}
                label={`Fulfilled: ${name}`}
                pressed={fulfilled}
                command={editing(sheet, "aspirations", name, { fulfilled: !fulfilled })}
              />
            )}
          </TraitLine>
        ))}
      </TraitSection>
      <TraitSection title="Paths">
        {sheet.paths.map(({ name, kind, major, skills, text }) => (
          <TraitLine
            key={name}
            name={name}
            figure={joined(kind !== name && kind, major && "Major")}
            text={[skills.join(", "), text].filter(Boolean).join("\n")}
          />
        ))}
      </TraitSection>
      <TraitSection title="Bonds">
        {sheet.bonds.map(({ name, rating, negative, text }) => (
          <TraitLine key={name} name={name} figure={negative && "Negative"} text={joined(text, used("bond", name))}>
            <Dots value={rating} of={bounds.bond.max} />
          </TraitLine>
        ))}
      </TraitSection>
      <TraitSection title="Contacts">
        {sheet.contacts.map(({ name, rating, path, tags }) => (
          <TraitLine key={name} name={name} text={joined(path, tags, used("contact", name))}>
            <Dots value={rating} of={bounds.contact.max} />
            {view.offer("contact.send", { character: sheet.id, contact: name }) && (
              <PanelButton class="no-print" wide opens={name} label={`Call on ${name}`} body={call(name)}>
                Call on
              </PanelButton>
            )}
          </TraitLine>
        ))}
      </TraitSection>
      <TraitSection title="Also">
        {sheet.extras.map(({ name, text }) => (
          <TraitLine key={name} name={name} text={text} />
        ))}
      </TraitSection>
    </>
  );
}
