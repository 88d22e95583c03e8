import type { View } from "../room/view";

let known: { room: string; ids: readonly string[] } | undefined;

/** The ids of the Extras that came into play before the latest scene began. */
export function earlierExtras(view: View): readonly string[] {
  const began = view.ofKind("scene").pop()?.id;
  // A long scene outlasts the entries that a view holds, so the last answer stands.
  if (began === undefined) return known?.room === view.room ? known.ids : [];
  const since = view.ofKind("card").filter(({ id }) => id > began);
  const earlier = view.all("card").filter(({ id, kind }) => kind === "extra" && !since.some(({ card }) => card === id));
  known = { room: view.room, ids: earlier.map(({ id }) => id) };
  return known.ids;
}
