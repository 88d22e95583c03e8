import { Choice } from "../../../controls/Fields";
import { capital } from "../../../games/wording";
import type { Pair, Sheet } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { useKit } from "../../kit";
import { skillsFor } from "../../sheets/sheets";
import { HINTS } from "../../wording";
import { NO_PAIR } from "./terms";

interface PairProps {
  sheets: readonly Sheet[];
  pair: Pair;
  onChange(pair: Pair): void;
}

/** Chips for a Skill and an Attribute, or for the pools of a lone quick character. One sheet shows its dots. */
export function PairFields({ sheets, pair, onChange }: PairProps) {
  const only = sheets.length === 1 ? sheets[0] : undefined;
  const skills = skillsFor(useView(), only?.skills);
  const attributes = Object.values(useKit().attributes).flat();
  const rated = (name: string, dots?: number) => (
    <>
      {name}
      {dots ? <span class="sp-rating"> {dots}</span> : null}
    </>
  );
  if (only?.pools.length) {
    const pools = only.pools.map(({ name, dice }) => [name, rated(name, dice)] as const);
    const value = pair.pool || pools[0]?.[0];
    return <Choice label="Pool" options={pools} value={value} onPick={(pool = "") => onChange({ ...NO_PAIR, pool })} />;
  }
  return (
    <div class="sp-pair tiles">
      <Choice
        label="Skill"
        options={skills.map((name) => [name, rated(name, only?.skills[name])] as const)}
        value={pair.skill}
        onPick={(skill) => onChange({ ...pair, pool: "", skill: skill === pair.skill ? "" : skill })}
      />
      <Choice
        label="Attribute"
        hint={pair.attribute ? HINTS[pair.attribute] : "How do they go about it?"}
        options={attributes.map((name) => [name, rated(capital(name), only?.attributes[name])] as const)}
        value={pair.attribute}
        onPick={(attribute) => onChange({ ...pair, pool: "", attribute })}
      />
    </div>
  );
}
