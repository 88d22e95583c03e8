import type { FaceTally } from "../../protocol";
import { useQuery } from "../../room/hooks";
import { Die } from "../../ui/dice/Die";

const MOST_LABELLED = 20;

function Chart({ tally: { sides, fudge, counts, expected, verdict, words } }: { tally: FaceTally }) {
  const top = Math.max(expected, ...counts);
  const share = (count: number) => `${(100 * count) / top}%`;
  const labelled = sides <= MOST_LABELLED;
  const lowest = fudge ? -1 : 1;
  return (
    <figure class="tally stack">
      <figcaption class="row tight">
        <Die die={{ sides, face: fudge ? 1 : sides, mark: "plain", fudge }} />
        <span>
          <b>
            d{fudge ? "F" : sides}, {counts.reduce((sum, count) => sum + count)} thrown
          </b>
          <span class={`hint block tally-${verdict}`}>{words}</span>
        </span>
      </figcaption>
      <div
        class={labelled ? "tally-bars labelled" : "tally-bars"}
        role="img"
        aria-label={counts.map((count, index) => `face ${index + lowest}: ${count}`).join(", ")}
      >
        {counts.map((count, index) => (
          <span key={index} style={{ height: share(count) }} data-count={count} data-face={index + lowest} />
        ))}
        <hr style={{ bottom: share(expected) }} />
      </div>
    </figure>
  );
}

export function Fairness() {
  const found = useQuery({ type: "dice.fairness" });
  if (!found) return null;
  if (!found.tallies.length)
    return <p class="empty">No dice have been thrown in the open yet. Roll some, and come back.</p>;
  return (
    <>
      <p class="soft">
        How often each face came up in{" "}
        {found.rolls === 1 ? "the one public roll" : `the last ${found.rolls} public rolls`}, typed-in dice aside. The
        dashed line is an even share; fair dice rarely sit exactly on it.
      </p>
      <div class="tallies tiles">
        {found.tallies.map((tally) => (
          <Chart key={tally.sides} tally={tally} />
        ))}
      </div>
    </>
  );
}
