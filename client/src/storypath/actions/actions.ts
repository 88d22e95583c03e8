import type { Action, ActionOutcome } from "../../protocol";
import type { View } from "../../room/view";

/** The outcomes of rolls that were in play together with the live actions, or else with the last one. Newest first. */
export function recentOutcomes(view: View): ActionOutcome[] {
  const began = view.one("session").began;
  let since = view.all("action")[0]?.began;
  const recent = [];
  for (const outcome of view.ofKind("outcome").reverse()) {
    if (outcome.id < Math.max(began, since ?? 0)) break;
    since = Math.min(since ?? Infinity, outcome.began);
    if (!outcome.struck) recent.push(outcome);
  }
  return recent;
}

/** The seat that answers an action. */
export const seatOf = (view: View, action: Action): string | undefined =>
  action.seat ?? view.all("seat").find(({ gm }) => gm)?.id;
