import { useState } from "preact/hooks";
import type { Command } from "../protocol";
import type { Answer } from "../room/connection";
import { useRoom } from "../room/hooks";
import { useAction } from "./useAction";

/** Like `useCommand`, for controls on which every tap counts: a command does not wait for the last one's answer. */
export function useTaps() {
  const { connection, status } = useRoom();
  const { run, refusal } = useAction();
  const [unanswered, setUnanswered] = useState(0);
  async function send(command: Command): Promise<Answer | undefined> {
    setUnanswered((count) => count + 1);
    const answer = connection.command(command);
    await answer.catch(() => {});
    setUnanswered((count) => count - 1);
    // Only the outcome goes through `run`, which shows a refusal or clears the last one.
    await run(() => answer);
    return answer.catch(() => undefined);
  }
  return { send, waiting: unanswered > 0, offline: status !== "online", refusal };
}
