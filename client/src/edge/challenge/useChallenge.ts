import type { Challenge } from "../../protocol";
import { useSettled, useView } from "../../room/hooks";

/** The open challenge. Its dice show at once, but its phase changes only after they stop tumbling. */
export function useChallenge(): Challenge | undefined {
  const live = useView().find("challenge");
  const settled = useSettled().find("challenge");
  return live && settled?.id === live.id ? { ...live, phase: settled.phase, waiting_for: settled.waiting_for } : live;
}
