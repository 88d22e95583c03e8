import { useRef } from "preact/hooks";
import { FLIGHT_MS } from "../../play/motion";
import { skipsAnimation } from "../../room/connection";
import { useSettled } from "../../room/hooks";
import { useRecent } from "../../room/useRecent";
import "./momentum.css";

const MOST_TOKENS = 12;
/** How long after an outcome the Momentum that it earns sets off for the pool. */
export const GAIN_LEAVES_MS = 1000;

/** The pool. It rises only once the dice lie still and an outcome's Momentum has flown to it. */
function usePool(): number | undefined {
  const view = useSettled();
  const pool = view.find("momentum")?.pool;
  const earned = view.ofKind("outcome").filter(({ gain }) => gain > 0);
  const flying = useRecent(earned.pop()?.id, GAIN_LEAVES_MS + FLIGHT_MS) && !skipsAnimation();
  const shown = useRef(pool);
  if (!flying || (pool ?? 0) < (shown.current ?? 0)) shown.current = pool;
  return shown.current;
}

/** The pool as glowing tokens. */
export function Momentum() {
  const pool = usePool();
  // Spent tokens stay in the page, so that they can animate out.
  const places = useRef(0);
  if (pool === undefined) return null;
  places.current = Math.min(Math.max(places.current, pool), MOST_TOKENS);
  return (
    <span class="momentum" role="img" aria-label={`Momentum ${pool}`}>
      <span class="eyebrow momentum-name">Momentum</span>
      <span class="momentum-tokens">
        {Array.from({ length: places.current }, (_, place) => (
          <span key={place} class={place < pool ? "momentum-token" : "momentum-token momentum-spent"} />
        ))}
      </span>
      <span class="momentum-pool" key={pool}>
        {pool}
      </span>
    </span>
  );
}
