import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../protocol";
import type { Answer } from "../room/connection";
import { useRoom } from "../room/hooks";
import { Refusal } from "../room/http";

/** For a refusal whose control has left the screen meanwhile. */
function toast(message: string): void {
  const note = Object.assign(document.createElement("p"), { className: "toast", role: "alert", textContent: message });
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(note);
  setTimeout(() => note.remove(), 6000);
}

export interface Action {
  /** Runs `work` unless a run is in progress. Returns undefined if it was skipped or refused. */
  run<T>(work: () => Promise<T>): Promise<T | undefined>;
  busy: boolean;
  /** The last refusal, to be placed beside the control. */
  refusal: VNode | null;
  problem?: Refusal;
  /** Forgets the last refusal, once its cause is gone. */
  clear(): void;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Refusal>();
  const state = useRef({ running: false, mounted: true }).current;
  useEffect(
    () => () => {
      state.mounted = false;
    },
    [state],
  );
  async function run<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (state.running) return undefined;
    state.running = true;
    setBusy(true);
    setProblem(undefined);
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (state.mounted) setProblem(error);
      else toast(error.message);
      return undefined;
    } finally {
      state.running = false;
      setBusy(false);
    }
  }
  const refusal = problem ? (
    <span class="refusal" role="alert">
      {problem.message}
    </span>
  ) : null;
  return { run, busy, refusal, problem, clear: () => setProblem(undefined) };
}

/** `send` gives the answer, or undefined if the command was refused. Offline, it counts as `busy`. */
export function useCommand(): Action & { send(command: Command): Promise<Answer | undefined> } {
  const { connection, status } = useRoom();
  const action = useAction();
  const send = (command: Command) => action.run(() => connection.command(command));
  return { ...action, send, busy: action.busy || status !== "online" };
}
