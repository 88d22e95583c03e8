import type { Cheers, Poll } from "../protocol";
import { useRoom } from "../room/hooks";
import { useRecent } from "../room/useRecent";
import type { View } from "../room/view";

const RESULT_MS = 20_000;

/** The poll that a screen shows: while it is open or tied, and for a while after it has a winner. */
export function usePollOnShow(): Poll | undefined {
  const poll = useRoom().view.find("poll");
  const recent = useRecent(poll?.decided, RESULT_MS);
  return poll && (poll.winner === null || recent) ? poll : undefined;
}

/** The final counts, or else the latest that this screen was told. */
export function useCounts(poll: Poll): readonly number[] {
  const { tally } = useRoom();
  return poll.counts ?? (tally?.poll === poll.id ? tally.counts : poll.options.map(() => 0));
}

/** The cheers on each meter, by its target. */
export function useMeters(cheers: Cheers | undefined): Readonly<Record<string, number>> {
  const { tally } = useRoom();
  if (cheers?.full) return { [cheers.full.target]: cheers.goal };
  return cheers && tally?.round === cheers.round ? tally.meters : {};
}

export const useAnyoneCheers = (cheers: Cheers | undefined): boolean => Object.values(useMeters(cheers)).some(Boolean);

/** The spectators' key and short code, while the GM has put them on show. */
export function codeOnShow(view: View): { key: string; code: string } | undefined {
  const page = view.find("spectators_glimpse");
  return page?.key ? page : undefined;
}

export const votesText = (total: number): string => (total === 1 ? "1 vote" : `${total.toLocaleString("en")} votes`);
