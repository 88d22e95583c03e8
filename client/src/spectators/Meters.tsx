import { Swords } from "lucide";
import type { Cheers } from "../protocol";
import { useView } from "../room/hooks";
import type { View } from "../room/view";
import { Icon } from "../ui/Icon";
import { Avatar } from "../ui/people/Avatar";
import { characterIdOf, findSubject } from "../ui/people/subjects";
import { useMeters } from "./state";
import "./meters.css";

export const OPPOSITION = "opposition";
const MOST_METERS = 3;

/** Undefined for someone whom this screen does not know, as a delayed one may not yet. */
export function meterName(view: View, target: string): string | undefined {
  return target === OPPOSITION ? "The opposition" : findSubject(view, target)?.name;
}

/** A portrait and a name, over a meter if cheering is on. */
export function Meter({ target, count, goal }: { target: string; count?: number; goal?: number }) {
  const view = useView();
  const subject = findSubject(view, target);
  return (
    <span class="meter">
      {subject ? (
        <Avatar seat={subject.seat} subject={characterIdOf(subject)} name={subject.name} />
      ) : (
        <span class="avatar meter-opposition">
          <Icon of={Swords} />
        </span>
      )}
      <span class="meter-body">
        <span class="meter-name">{meterName(view, target)}</span>
        {goal && (
          <span class="meter-track" role="img" aria-label={`${Math.min(count ?? 0, goal)} of ${goal} cheers`}>
            <span class="meter-fill" style={{ transform: `scaleX(${Math.min(1, (count ?? 0) / goal)})` }} />
          </span>
        )}
      </span>
    </span>
  );
}

/** The fullest meters. */
export function LeadingMeters({ cheers }: { cheers: Cheers }) {
  const view = useView();
  const leading = Object.entries(useMeters(cheers))
    .filter(([target, count]) => count > 0 && meterName(view, target))
    .sort((a, b) => b[1] - a[1]);
  return (
    <>
      <p class="soft">{cheers.full ? "A meter is full!" : "The spectators cheer"}</p>
      {leading.slice(0, MOST_METERS).map(([target, count]) => (
        <Meter key={target} target={target} count={count} goal={cheers.goal} />
      ))}
    </>
  );
}
