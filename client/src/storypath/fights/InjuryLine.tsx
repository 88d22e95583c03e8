import type { Injury } from "../../protocol";
import { sumWords } from "./wording";

/** An injury, with where its damage came from. */
export function InjuryLine({ entry }: { entry: Injury }) {
  const { sources, absorbed, damage } = entry;
  const line = (
    <>
      {entry.text}
      {entry.action && (sources.length > 1 || (absorbed > 0 && absorbed < damage)) && (
        <span class="hint block">
          {sumWords(sources)}
          {absorbed > 0 && `; armour took ${absorbed}`}
        </span>
      )}
    </>
  );
  return <p class="sp-outcome-line sp-disaster">{entry.struck ? <s>{line}</s> : line}</p>;
}
