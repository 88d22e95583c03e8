import type { Clock } from "../../protocol";
import { classes } from "../classes";
import "./clock.css";

type Reading = Pick<Clock, "segments" | "value">;

function rim(turn: number): string {
  const angle = turn * 2 * Math.PI;
  return `${(20 * Math.sin(angle)).toFixed(2)} ${(-20 * Math.cos(angle)).toFixed(2)}`;
}

/** Two arcs, since one cannot draw a whole circle. */
function wedge(from: number, to: number): string {
  return `M0 0L${rim(from)}A20 20 0 0 1 ${rim((from + to) / 2)}A20 20 0 0 1 ${rim(to)}Z`;
}

/** A clock's dial or a counter's number, --dial across. */
export function Dial({ segments, value }: Reading) {
  if (!segments) return <span class="dial dial-count serif">{String(value).replace("-", "−")}</span>;
  return (
    <svg
      class={classes("dial", value === segments && "dial-full")}
      viewBox="-24 -24 48 48"
      role="img"
      aria-label={`${value} of ${segments}`}
    >
      {Array.from({ length: segments }, (_, index) => (
        <path
          key={index}
          class={index < value ? "dial-filled" : undefined}
          d={wedge(index / segments, (index + 1) / segments)}
        />
      ))}
      <circle r="22.5" />
    </svg>
  );
}

export function ClockFace({ clock }: { clock: Clock }) {
  return (
    <span class="clock-face">
      <Dial segments={clock.segments} value={clock.value} />
      <span class="clock-title serif clamped">{clock.title}</span>
    </span>
  );
}
