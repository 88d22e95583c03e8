import { useRoom } from "../../room/hooks";

/** The id of the first entry that is held back while dice tumble, or Infinity if there is none. */
export function useFirstTumblingEntry(): number {
  const { view, settled } = useRoom();
  return view.entries.find(({ id }) => id > settled.newest)?.id ?? Infinity;
}
