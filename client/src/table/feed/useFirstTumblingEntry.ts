import { useRoom } from "../../room/hooks";

/** The id from which entries wait for this screen's dice. Only the live view's can: older pages never do. */
export function useUnsettled(): number {
  const { view, settled } = useRoom();
  return view.entries.find(({ id }) => id > settled.newest)?.id ?? Infinity;
}
