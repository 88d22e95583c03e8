import { useRef, useState } from "preact/hooks";
import { useRoom } from "../../room/hooks";
import { type Refusal, request } from "../../room/http";
import { loadStored, saveStored } from "../../room/storage";

const TRIES = 6;
const RETRY_MS = 1500;

/** Made up once, and kept, so that this browser has one vote. */
function voter(): string {
  const made = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
  const kept = loadStored("voter", made);
  saveStored("voter", kept);
  return kept;
}

/**
 * Sends one ballot at a time, so that the last tap is the one that counts. The server counts a repeat once, so one
 * that got no answer is sent again. `send` says whether it was counted.
 */
export function useBallot(route: "votes" | "cheers" | "suggestions") {
  const { token } = useRoom().connection;
  const [problem, setProblem] = useState("");
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  async function post(fields: object): Promise<boolean> {
    for (let tries = 1; ; tries++) {
      try {
        await request("POST", `api/watch/${token}/${route}`, { json: { ...fields, voter: voter() } });
        setProblem("");
        return true;
      } catch (error) {
        const { code, message } = error as Refusal;
        if (tries === TRIES || !["offline", "store_unavailable"].includes(code)) {
          setProblem(message);
          return false;
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
  function send(fields: object): Promise<boolean> {
    const sent = queue.current.then(() => post(fields));
    queue.current = sent;
    return sent;
  }
  return { send, problem };
}

/** What this browser last had counted in one poll or suggestion box. It survives a reload. */
export function useCounted<T>(name: string, id: string): [T | undefined, (value: T) => void] {
  const [[keptId, value], keep] = useState(() => loadStored<[string, T?]>(name, [""]));
  function set(next: T) {
    saveStored(name, [id, next]);
    keep([id, next]);
  }
  return [keptId === id ? value : undefined, set];
}
