import { Button } from "../../controls/Button";
import "./parts.css";

interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, words: string])[];
  value: T;
  onPick(value: T): void;
}

/** A strip that chooses which part of a panel is in sight. */
export function Parts<T extends string>({ label, options, value, onPick }: Props<T>) {
  return (
    <fieldset class="sp-parts no-print" aria-label={label}>
      {options.map(([option, words]) => (
        <Button key={option} look="bare" pressed={option === value} onClick={() => onPick(option)}>
          {words}
        </Button>
      ))}
    </fieldset>
  );
}
