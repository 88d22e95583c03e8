import type { ComponentChildren } from "preact";
import { capital, counted } from "../../games/wording";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { useKit } from "../kit";
import { type Attribute, HINTS } from "../wording";
import { skillsFor } from "./sheets";

export function Dots({ value, of }: { value: number; of: number }) {
  return (
    <span class="sp-dots" role="img" aria-label={counted(value, "dot")}>
      {Array.from({ length: of }, (_, at) => (
        <span key={at} class={classes("sp-dot", at < value && "sp-on")} />
      ))}
    </span>
  );
}

/** One Attribute or Skill. `part` is its share of a pair. */
export interface Rating {
  name: string;
  hint?: string;
  value: number;
  min: number;
  max: number;
  part: { attribute: Attribute } | { skill: string };
}

interface Props {
  attributes: Record<string, number>;
  skills: Record<string, number>;
  children(rating: Rating): ComponentChildren;
}

/** The layout of Attributes and Skills, shared by the sheet and its editor. */
export function Ratings({ attributes, skills, children: draw }: Props) {
  const { attributes: groups, bounds } = useKit();
  const listed = skillsFor(useView(), skills);
  return (
    <>
      <div class="sp-arenas">
        {Object.entries(groups).map(([group, names]) => (
          <section key={group}>
            <h3 class="sp-heading">{capital(group)}</h3>
            {names.map((attribute) =>
              draw({
                ...bounds.attribute,
                name: capital(attribute),
                hint: HINTS[attribute],
                value: attributes[attribute] ?? 0,
                part: { attribute },
              }),
            )}
          </section>
        ))}
      </div>
      <section>
        <h3 class="sp-heading">Skills</h3>
        <div class="sp-skills">
          {listed.map((skill) => draw({ ...bounds.skill, name: skill, value: skills[skill] ?? 0, part: { skill } }))}
        </div>
      </section>
    </>
  );
}
