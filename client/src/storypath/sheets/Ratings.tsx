import type { ComponentChildren } from "preact";
import { capital, counted } from "../../games/wording";
import type { Sheet } from "../../protocol";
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
  ofPath?: boolean;
}

export function RatingName({ name, ofPath }: Pick<Rating, "name" | "ofPath">) {
  return (
    <span class="grow">
      {name}
      {ofPath && <span class="sp-path-mark" role="img" aria-label="Path Skill" title="Path Skill" />}
    </span>
  );
}

interface Props {
  sheet: Sheet;
  only?: "attributes" | "skills";
  children(rating: Rating): ComponentChildren;
}

/** The layout of Attributes and Skills, shared by the sheet, its editor and the builder. */
export function Ratings({ sheet: { attributes, skills, paths }, only, children: draw }: Props) {
  const { attributes: groups, bounds } = useKit();
  const ofPath = (skill: string) => paths.some((path) => path.skills.includes(skill));
  const listed = skillsFor(useView(), skills);
  // The builder asks for the Path Skills' dots first.
  const ordered = only ? listed.toSorted((a, b) => Number(ofPath(b)) - Number(ofPath(a))) : listed;
  return (
    <>
      {only !== "skills" && (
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
      )}
      {only !== "attributes" && (
        <section>
          <h3 class="sp-heading row spread">
            Skills
            {listed.some(ofPath) && (
              <span class="hint" aria-hidden="true">
                <span class="sp-path-mark" /> Path Skill
              </span>
            )}
          </h3>
          <div class="sp-skills">
            {ordered.map((skill) =>
              draw({ ...bounds.skill, name: skill, value: skills[skill] ?? 0, part: { skill }, ofPath: ofPath(skill) }),
            )}
          </div>
        </section>
      )}
    </>
  );
}
