// What the two clients of the server's Socket.IO share: `SocketConnection`, and the overlay's `FeedConnection`.
import type { Problem } from "../protocol";
import type { Connection, ConnectionState } from "./connection";
import { Refusal } from "./http";

export const FEATURES = ["parts", "patches", "outlines"];
/** An attempt that stalls would otherwise hold a waiting X-card for 20 seconds. */
export const CONNECT_MS = 10_000;
export const LONGEST_RETRY_MS = 4000;

const UNANSWERED = "The server does not answer, or something on the way blocks WebSockets.";
const TRANSIENT_ERRORS = ["store_unavailable", "server_error", "too_many_connections", "rate_limited"];

export type Acknowledgement = { ok: true } | { ok: false; error: Problem };

/** What changes when a try to connect fails. `refusal` is the server's answer, if it gave one. */
export function connectFailure(refusal?: Problem): Partial<ConnectionState> {
  const connectError = `${refusal?.message ?? UNANSWERED} This page keeps trying by itself.`;
  if (!refusal) return { connectError };
  if (!TRANSIENT_ERRORS.includes(refusal.code)) return { connectError, closed: refusal };
  return { connectError, status: refusal.code === "store_unavailable" ? "store_down" : "offline" };
}

/** Sends again through outages. `send` gives null if the connection is down or drops. Throws a `Refusal`. */
export async function untilAnswered<T>(
  connection: Connection,
  send: () => Promise<Acknowledgement | null>,
): Promise<T> {
  while (!connection.state.closed) {
    // No time-out: a large answer may take long, and the heartbeat ends a dead connection, which fails the wait.
    const answer = await send();
    if (answer?.ok) return answer as T;
    if (answer && answer.error.code !== "store_unavailable") throw new Refusal(answer.error);
    await new Promise((resolve) => setTimeout(resolve, answer ? 1000 : 200));
  }
  throw new Refusal(connection.state.closed);
}
