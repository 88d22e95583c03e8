import type { Offer } from "../../protocol";

/** What an offer takes from the pool, if anything. */
export function Price({ of }: { of: Offer | undefined }) {
  return of?.cost ? <span class="sp-price">−{of.cost} Momentum</span> : null;
}
