import { Choice, Switch, Text, toggled } from "../../../controls/Fields";
import type { SheetPath } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { useKit } from "../../kit";
import type { ListProps } from "../details/lists";
import { skillsFor } from "../sheets";

const EXAMPLES: Record<string, string> = {
  Heritage: "River folk, highland clan",
  Upbringing: "Temple orphan, street child",
  Profession: "Knight, smuggler, midwife",
};

/** Names the Path of one kind, and picks its Skills. A Path that is left empty is not kept. */
export function PathStep({ sheet, change, kind }: ListProps & { kind: string }) {
  const { bounds, path_gifts: gifts } = useKit();
  const at = sheet.paths.findIndex((each) => each.kind === kind);
  const path = sheet.paths[at] ?? {
    name: "",
    kind,
    skills: [],
    major: !sheet.paths.some(({ major }) => major),
    text: "",
  };
  function edit(part: Partial<SheetPath>) {
    const next = { ...path, ...part };
    const others = sheet.paths.map((each) => (next.major ? { ...each, major: false } : each));
    const kept = next.name || next.skills.length || "major" in part ? [next] : [];
    change({ paths: others.toSpliced(at < 0 ? others.length : at, 1, ...kept) });
  }
  return (
    <>
      <Text
        label={kind}
        bare
        placeholder={EXAMPLES[kind] ?? "Its name"}
        required={at >= 0}
        max={bounds.name.max}
        value={path.name}
        onInput={(name) => edit({ name })}
      />
      <div class="sp-chips">
        <Choice
          label={`The Skills that it taught: ${path.skills.length} of ${gifts.skills}`}
          options={skillsFor(useView()).map((skill) => [skill, skill] as const)}
          value={path.skills}
          onPick={(skill) => edit({ skills: toggled(path.skills, skill).slice(-gifts.skills) })}
        />
      </div>
      {at >= 0 && (
        <Switch
          label="This is the Major Path"
          hint={`It gives ${gifts.major_attribute_dots} Attribute dots, and each other Path ${gifts.minor_attribute_dots}.`}
          on={path.major}
          onChange={(major) => edit({ major })}
        />
      )}
    </>
  );
}
