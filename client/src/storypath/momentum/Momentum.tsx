import { useRef } from "preact/hooks";
import { useSettled } from "../../room/hooks";
import "./momentum.css";

const MOST_TOKENS = 12;

/** The pool as glowing tokens. It waits for tumbling dice. */
export function Momentum() {
  const pool = useSettled().find("momentum")?.pool;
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
