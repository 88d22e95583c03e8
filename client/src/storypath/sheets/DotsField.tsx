import { useId } from "preact/hooks";
import { classes } from "../../ui/classes";
import { type Rating, RatingName } from "./Ratings";

/** An Attribute or Skill that is set by tapping a dot. */
export function DotsField({ onChange, ...rating }: Rating & { onChange(value: number): void }) {
  const { name, hint, min, max, value } = rating;
  const group = useId();
  return (
    <div class="sp-rated" role="radiogroup" aria-label={name}>
      <RatingName {...rating} />
      <span class="sp-dots sp-tappable">
        {Array.from({ length: max - min + 1 }, (_, at) => min + at).map((dots) => (
          <input
            key={dots}
            type="radio"
            name={group}
            aria-label={`${name} ${dots}`}
            class={classes(dots === 0 ? "sp-none" : dots <= value && "sp-on")}
            checked={dots === value}
            onChange={() => onChange(dots)}
          />
        ))}
      </span>
      {hint && <span class="hint">{hint}</span>}
    </div>
  );
}

/** The change to a sheet that gives a rating these dots. */
export const rated = (part: Rating["part"], dots: number) =>
  "skill" in part ? { skills: { [part.skill]: dots } } : { attributes: { [part.attribute]: dots } };
