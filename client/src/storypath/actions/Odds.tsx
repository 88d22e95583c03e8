import { counted, percent } from "../../games/wording";
import type { HitOdds } from "../../protocol";
import { classes } from "../../ui/classes";

const LEAST_CHANCE_SHOWN = 0.004;

/** The chance of success, and a bar for each likely number of hits. */
export function Odds({ odds }: { odds: HitOdds | undefined }) {
  if (!odds) return <div class="sp-odds row tight" />;
  const { hits, chance, clean, difficulty } = odds;
  const bars = hits.slice(0, hits.findLastIndex((share) => share > LEAST_CHANCE_SHOWN) + 1);
  const tallest = Math.max(...bars);
  const told = bars.map((share, total) => `${counted(total, "hit")}: ${percent(share)}`);
  return (
    <div class="sp-odds row tight">
      {chance !== null && (
        <p class="sp-chance">
          <b class="serif">{percent(chance)}</b>
          <span class="hint">to succeed</span>
          {clean !== null && clean < chance && (
            <span class="hint" title="With hits enough to buy off every Complication">
              {percent(clean)} cleanly
            </span>
          )}
        </p>
      )}
      <div class="sp-chart" role="img" aria-label={told.join(", ") || "Advantage decides, with no roll"}>
        {bars.map((share, total) => (
          <span
            key={total}
            title={told[total]}
            class={classes(total > 0 && total >= (difficulty ?? 0) && "sp-enough")}
            style={{ "--share": share / tallest }}
          >
            {bars.length < 10 || (total % 2 === 0 && total < bars.length - 1) ? total : "\u00a0"}
          </span>
        ))}
      </div>
    </div>
  );
}
