import { counted } from "../../games/wording";
import type { Action } from "../../protocol";

export function Hits({ action: { throw: thrown, tally } }: { action: Action }) {
  if (!thrown?.dice.length || !tally) return <>Phenomenal, with no roll</>;
  const hits = thrown.hits ? counted(thrown.hits, "hit") : "No hits";
  return <>{tally.enhancement > 0 ? `${hits} + ${tally.enhancement} Enhancement` : hits}</>;
}
