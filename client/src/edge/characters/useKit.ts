import { useQuery, useView } from "../../room/hooks";

export const useKit = () => useQuery({ type: "edge.kit" }, useView().one("edge_rules"));
