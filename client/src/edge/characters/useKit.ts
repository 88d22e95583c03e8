import { useQuery, useView } from "../../room/hooks";

/** An adventure brings its own ready-made characters, which the offer then lists. */
export function useKit() {
  const view = useView();
  return useQuery({ type: "edge.kit" }, [view.one("edge_rules"), view.offer("character.adopt")]);
}
