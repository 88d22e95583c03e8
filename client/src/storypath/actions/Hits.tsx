import type { Action } from "../../protocol";
import { hitWords } from "../play/shown";

export function Hits({ action: { throw: thrown, tally } }: { action: Action }) {
  if (!thrown?.dice.length || !tally) return <>Phenomenal, with no roll</>;
  const hits = hitWords(thrown.hits);
  return <>{tally.enhancement > 0 ? `${hits} + ${tally.enhancement} Enhancement` : hits}</>;
}
