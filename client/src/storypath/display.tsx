import { BadgeCheck, Search } from "lucide";
import type { GameDisplay } from "../games/game";
import { counted } from "../games/wording";
import type { Roll } from "../protocol";
import type { View } from "../room/view";
import { CastBadges } from "./fights/Badges";
import { Momentum } from "./momentum/Momentum";
import { targetWords } from "./wording";

/** A roll's own total is its dice alone. Enhancement and a rescue are on its action, then its outcome. */
function rollDetails(view: View, roll: Roll) {
  const outcome = view
    .ofKind("outcome")
    .filter((entry) => entry.roll === roll.id && !entry.struck)
    .pop();
  const open = view.all("action").find((action) => action.throw?.roll === roll.id);
  const total = outcome?.total ?? open?.tally?.total ?? roll.total;
  const rescued = outcome?.rescued ?? open?.spending.rescue;
  const opposition = outcome?.opposition ?? (open?.resisting ? null : open?.opposition);
  const result = (
    <>
      {total === roll.total ? roll.result : counted(total, "hit")}
      {total !== roll.total && <span class="roll-sum">{` (${roll.total} + ${total - roll.total} Enhancement)`}</span>}
      {rescued && <span class="roll-outcome"> · Rescued</span>}
      {outcome && outcome.outcome !== "counted" && <span class="roll-outcome"> · {outcome.result}</span>}
    </>
  );
  return { result, target: opposition ? targetWords(opposition) : "" };
}

const awaitsOutcome = (view: View, roll: number) => view.all("action").some((action) => action.throw?.roll === roll);

/** A fight's initiative and Defense belong to no action. */
const isSideRoll = (view: View, { id, mode }: Roll) =>
  mode === "game" && !awaitsOutcome(view, id) && !view.ofKind("outcome").some(({ roll }) => roll === id);

export default {
  Resource: Momentum,
  CastBadges,
  rollDetails,
  awaitsOutcome,
  isSideRoll,
  outcomeOf: (entry) => (entry.kind === "outcome" ? entry.roll : undefined),
  specialDie: { name: "curse die", is: (die) => Boolean(die.cursed) },
  cardKinds: {
    fact: { name: "Fact", icon: BadgeCheck, colour: "gold" },
    evidence: { name: "Evidence", icon: Search, colour: "good" },
  },
} satisfies GameDisplay;
