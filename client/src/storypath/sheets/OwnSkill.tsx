import { Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { isEnter, Text } from "../../controls/Fields";
import { useView } from "../../room/hooks";
import { useKit } from "../kit";
import { skillsFor } from "./sheets";

interface Props {
  skills: Record<string, number>;
  rate(skill: string, dots: number): void;
}

/** Gives a sheet a Skill that the table's list lacks. */
export function OwnSkill({ skills, rate }: Props) {
  const [typed, setTyped] = useState("");
  const listed = skillsFor(useView(), skills);
  const { max } = useKit().bounds.name;
  function add() {
    const name = typed.trim().replace(/\s+/g, " ");
    if (!name || [...name].length > max) return;
    const skill = listed.find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
    rate(skill, skills[skill] || 1);
    setTyped("");
  }
  function addOnEnter(event: KeyboardEvent) {
    if (!isEnter(event)) return;
    event.preventDefault();
    add();
  }
  return (
    <fieldset class="field row sp-own-skill" onKeyDown={addOnEnter}>
      {/* Leaving the field adds it too, so that Save does not drop a name that was only typed. */}
      <Text
        label="Another Skill"
        bare
        placeholder="Another Skill"
        max={max}
        value={typed}
        onInput={setTyped}
        onBlur={add}
      />
      <Button icon={Plus} label="Add this Skill" onClick={add} />
    </fieldset>
  );
}
