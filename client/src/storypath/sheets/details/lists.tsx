import { Text } from "../../../controls/Fields";
import type { Aspiration, Bond, Contact, Equipment, ExtraField, Sheet, SheetEdge, SheetPath } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { useKit } from "../../kit";
import { skillsFor } from "../sheets";
import { TraitList } from "../TraitList";

export interface ListProps {
  sheet: Sheet;
  change(part: Partial<Sheet>): void;
}

/** Options for a select: `none` for the empty value, then each name once. */
const named = (none: string, names: readonly string[]) =>
  [...new Set(["", ...names])].map((name) => [name, name || none] as const);

export function PathList({ sheet, change }: ListProps) {
  const view = useView();
  const { bounds } = useKit();
  const kinds = view.one("storypath_rules").path_kinds;
  const unused = kinds.find((kind) => !sheet.paths.some((path) => path.kind === kind)) ?? "";
  const skills = [...skillsFor(view, sheet.skills), ...sheet.paths.flatMap((path) => path.skills)];
  return (
    <TraitList<SheetPath>
      what="Path"
      traits={sheet.paths}
      blank={{ name: "", kind: unused, skills: [], major: false, text: "" }}
      columns={[
        {
          key: "kind",
          label: "Kind",
          kind: "one",
          options: named("Other", [...kinds, ...sheet.paths.map(({ kind }) => kind)]),
        },
        { key: "major", label: "Major", kind: "flag" },
        {
          key: "skills",
          label: "Path Skills",
          kind: "some",
          options: [...new Set(skills)],
          max: bounds.path_skills.max,
        },
        { key: "text", label: "Its story", kind: "text", ...bounds.effect },
      ]}
      onChange={(paths) => change({ paths })}
    />
  );
}

export function EdgeList({ sheet, change }: ListProps) {
  const { bounds } = useKit();
  const skills = [...skillsFor(useView(), sheet.skills), ...sheet.edges.map(({ skill }) => skill)];
  return (
    <TraitList<SheetEdge>
      what="Edge"
      traits={sheet.edges}
      blank={{ name: "", dots: bounds.edge.min, text: "", enhancement: 0, complication: 0, skill: "" }}
      columns={[
        { key: "dots", label: "Dots", kind: "number", ...bounds.edge },
        { key: "enhancement", label: "Enhancement", kind: "number", ...bounds.optional_rating },
        { key: "complication", label: "Complication", kind: "number", ...bounds.optional_rating },
        { key: "skill", label: "Applies", kind: "one", options: named("When it fits", skills) },
        { key: "text", label: "What it does", kind: "text", ...bounds.effect },
      ]}
      onChange={(edges) => change({ edges })}
    />
  );
}

export function EquipmentList({ sheet, change }: ListProps) {
  const { bounds } = useKit();
  const skills = [...skillsFor(useView(), sheet.skills), ...sheet.equipment.map(({ skill }) => skill)];
  const kinds = [
    ["weapon", "Weapon"],
    ["tool", "Tool"],
    ["armour", "Armour"],
  ] as const;
  const value = { key: "value", kind: "number", ...bounds.optional_rating } as const;
  return (
    <TraitList<Equipment>
      what="Equipment"
      traits={sheet.equipment}
      blank={{ name: "", kind: "weapon", value: 1, skill: "", equipped: true, tags: "" }}
      columns={({ kind }) => [
        { key: "kind", label: "Kind", kind: "one", options: kinds },
        { ...value, label: kind === "armour" ? "Boxes" : "Enhancement" },
        kind !== "armour" && {
          key: "skill",
          label: "Applies",
          kind: "one",
          options: named(kind === "weapon" ? "On attacks" : "When it fits", skills),
        },
        { key: "tags", label: "Tags", kind: "text", ...bounds.phrase },
      ]}
      onChange={(equipment) => change({ equipment })}
    />
  );
}

export function BondList({ sheet, change }: ListProps) {
  const { bounds } = useKit();
  return (
    <TraitList<Bond>
      what="Bond"
      name={{ label: "With whom" }}
      traits={sheet.bonds}
      blank={{ name: "", rating: bounds.bond.min, negative: false, text: "" }}
      columns={[
        { key: "rating", label: "Rating", kind: "number", ...bounds.bond },
        { key: "negative", label: "Negative", kind: "flag" },
        { key: "text", label: "Why", kind: "text", ...bounds.effect },
      ]}
      onChange={(bonds) => change({ bonds })}
    />
  );
}

export function ContactList({ sheet, change }: ListProps) {
  const { bounds } = useKit();
  const paths = [...sheet.paths.map(({ name }) => name), ...sheet.contacts.map(({ path }) => path)];
  return (
    <TraitList<Contact>
      what="Contact"
      traits={sheet.contacts}
      blank={{ name: "", rating: bounds.contact.min, path: "", tags: "" }}
      columns={[
        { key: "rating", label: "Rating", kind: "number", ...bounds.contact },
        { key: "path", label: "Known from", kind: "one", options: named("No Path", paths) },
        { key: "tags", label: "Tags", kind: "text", ...bounds.phrase },
      ]}
      onChange={(contacts) => change({ contacts })}
    />
  );
}

export function AspirationList({ sheet, change }: ListProps) {
  return (
    <TraitList<Aspiration>
      what="Aspiration"
      name={{ label: "What you hope to see happen", max: useKit().bounds.phrase.max }}
      traits={sheet.aspirations}
      blank={{ name: "", long_term: false, fulfilled: false }}
      columns={[{ key: "long_term", label: "Long-term", kind: "flag" }]}
      onChange={(aspirations) => change({ aspirations })}
    />
  );
}

/** A line for each of the table's extra fields. */
export function TableFields({ sheet: { extras }, change }: ListProps) {
  const { effect } = useKit().bounds;
  function write(name: string, text: string) {
    const at = extras.findIndex((each) => each.name === name);
    change({ extras: extras.toSpliced(at < 0 ? extras.length : at, 1, ...(text ? [{ name, text }] : [])) });
  }
  return useView()
    .one("storypath_rules")
    .extra_fields.map((name) => (
      <Text
        key={name}
        label={name}
        max={effect.max}
        value={extras.find((each) => each.name === name)?.text ?? ""}
        onInput={(text) => write(name, text)}
      />
    ));
}

/** The extra fields that only this sheet has. */
export function OwnFieldList({ sheet: { extras }, change }: ListProps) {
  const listed = useView().one("storypath_rules").extra_fields;
  const shared = extras.filter(({ name, text }) => listed.includes(name) && text);
  return (
    <TraitList<ExtraField>
      what="Extra field"
      traits={extras.filter((each) => !shared.includes(each))}
      blank={{ name: "", text: "" }}
      columns={[{ key: "text", label: "What it says", kind: "text", ...useKit().bounds.effect }]}
      onChange={(own) => change({ extras: [...shared, ...own] })}
    />
  );
}
