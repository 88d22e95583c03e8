import { useState } from "preact/hooks";
import type { Cheers } from "../../protocol";
import { useView } from "../../room/hooks";
import { useUntil } from "../../room/useRecent";
import { Meter, meterName, OPPOSITION } from "../../spectators/Meters";
import { useMeters } from "../../spectators/state";
import { castOf } from "../../stage/cast/members";
import { useSecondsLeft } from "../../stage/pages/Countdown";
import { useBallot } from "./useBallot";

/** The server counts one cheer from a browser in this time. */
const CHEER_MS = 5000;

function Cheering({ cheers }: { cheers: Cheers }) {
  const view = useView();
  const meters = useMeters(cheers);
  const { send, problem } = useBallot("cheers");
  const [last, setLast] = useState({ target: "", until: 0 });
  const resting = useUntil(last.until);
  const pause = useSecondsLeft(cheers.resumes);
  const open = !cheers.full && pause <= 0 && Object.keys(meters).length > 0;
  const targets = open ? Object.keys(meters) : [...castOf(view).map(({ id }) => id), OPPOSITION];
  function cheer(target: string) {
    if (!open || resting) return;
    setLast({ target, until: Date.now() + CHEER_MS });
    send({ target });
  }
  const named = (target: string) => (target === OPPOSITION ? "the opposition" : meterName(view, target));
  let status = resting ? `You cheered for ${named(last.target)}!` : "Tap someone to cheer for them.";
  if (!open) status = pause > 0 ? `Cheering starts again in ${Math.ceil(pause / 60)} min.` : "Cheering is paused.";
  if (cheers.full)
    status = `The meter is full for ${named(cheers.full.target) ?? cheers.full.name}! It is up to the GM now.`;
  return (
    <>
      <p class="watch-note" role="status">
        {(open && problem) || status}
      </p>
      <div class="watch-cast">
        {targets
          .filter((target) => meterName(view, target))
          .map((target) => (
            <button
              key={target}
              type="button"
              class={resting && last.target === target ? "watch-cheered" : undefined}
              aria-disabled={!open || resting}
              onClick={() => cheer(target)}
            >
              <Meter target={target} count={meters[target]} goal={cheers.goal} />
            </button>
          ))}
      </div>
    </>
  );
}

export function CastAndCheers() {
  const view = useView();
  const [cast, cheers] = [castOf(view), view.find("cheers")];
  if (!cast.length && !cheers) return null;
  return (
    <section aria-labelledby="cast">
      <h2 id="cast">The cast</h2>
      {cheers ? (
        <Cheering cheers={cheers} />
      ) : (
        <div class="watch-cast">
          {cast.map(({ id }) => (
            <Meter key={id} target={id} />
          ))}
        </div>
      )}
    </section>
  );
}
