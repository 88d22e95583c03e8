import { Button } from "../../controls/Button";
import type { Placement } from "../overlay/widget";
import { WIDGETS } from "../overlay/widgets/index";
import type { Box } from "./Preview";

const SLIDERS = [
  ["x", "Across", 0, 100, 1],
  ["y", "Down", 0, 100, 1],
  ["scale", "Size", 0.5, 2.5, 0.05],
] as const;

interface Props {
  box: Box;
  at: Placement;
  onChange(change: Partial<Placement>): void;
  /** Absent while the widget has not been moved. */
  onReset?(): void;
}

/** The selected widget's placement, for whoever cannot drag or wants it exact. */
export function Placing({ box, at, onChange, onReset }: Props) {
  return (
    <fieldset class="placing row">
      <legend class="serif">{WIDGETS[box.name].label}</legend>
      {SLIDERS.map(([field, label, min, max, step]) => (
        <label key={field} class="row tight grow">
          <span class="soft">{label}</span>
          <input
            class="grow"
            type="range"
            {...{ min, max, step }}
            value={at[field]}
            onInput={({ currentTarget }) => onChange({ [field]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      <Button look="quiet" disabled={!onReset} onClick={onReset}>
        Put back
      </Button>
    </fieldset>
  );
}
