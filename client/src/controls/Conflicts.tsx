import { useLayoutEffect, useRef } from "preact/hooks";
import { capital } from "../games/wording";
import type { EditConflict } from "../protocol";
import { Button } from "./Button";

const fieldLabel = (name: string) => capital(name.replaceAll("_", " "));

function formatValue(value: unknown): string {
  if (value === null) return "Removed";
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (Array.isArray(value)) return value.map(formatValue).join(", ") || "Empty";
  if (typeof value !== "object") return String(value) || "Empty";
  const parts = Object.entries(value).filter(([, part]) => part !== null && part !== "");
  return parts.map(([name, part]) => `${fieldLabel(name)}: ${formatValue(part)}`).join(" · ");
}

interface Props {
  all: readonly EditConflict[];
  labels?: Record<string, string>;
  resolve(conflict: EditConflict, keepMine: boolean): void;
}

/** Shows what someone else saved in a field that this person changed too, one field at a time. */
export function Conflicts({ all: [conflict, ...later], labels, resolve }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const place = conflict?.path.map((step) => labels?.[step] ?? fieldLabel(step)).join(" › ");
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [place]);
  if (!conflict) return null;
  return (
    <div ref={box} class="edit-conflict panel stack" role="alert">
      <p>
        Someone else changed <b>{place}</b> while you were editing. Theirs is:
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <blockquote class="serif" dir="auto" tabIndex={0}>
        {formatValue(conflict.theirs)}
      </blockquote>
      <div class="row">
        <Button onClick={() => resolve(conflict, false)}>Use theirs</Button>
        <Button onClick={() => resolve(conflict, true)}>Keep mine</Button>
        {later.length > 0 && <span class="hint">{later.length} more to settle</span>}
      </div>
    </div>
  );
}
