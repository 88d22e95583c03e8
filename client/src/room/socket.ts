import { io, type Socket } from "socket.io-client";
import type { Problem, Signal, View as ViewMessage } from "../protocol";
import { base } from "./address";
import { Connection, type Gesture, type PatchedUpdate } from "./connection";
import { Refusal, toWellFormedJson } from "./http";
import { partsParser } from "./parts";

const UNANSWERED = "The server does not answer, or something on the way blocks WebSockets.";
const TRANSIENT_ERRORS = ["store_unavailable", "server_error", "too_many_connections", "rate_limited"];

type Acknowledgement = { ok: true } | { ok: false; error: Problem };

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The socket to one room, for one token. It reconnects by itself, and resends unacknowledged commands. */
export class SocketConnection extends Connection {
  private readonly socket: Socket;

  /** `delay` holds everything back by that many milliseconds, to match a stream's own. */
  constructor(token: string, delay = 0) {
    super(token);
    const { origin, pathname } = new URL(base);
    this.socket = io(origin, {
      path: `${pathname}socket.io`,
      transports: ["websocket"],
      auth: { token, features: ["parts", "patches", "outlines"] },
      parser: partsParser((loaded) => this.state.view || this.set({ loaded, connectError: undefined })),
      forceNew: true,
      // An attempt that stalls would otherwise hold a waiting X-card for 20 seconds.
      timeout: 10_000,
      reconnectionDelay: 400,
      reconnectionDelayMax: 4000,
    });
    const delayed = <T>(handle: (message: T) => void) => {
      return (message: T) => (delay && this.state.view ? setTimeout(handle, delay, message) : handle(message));
    };
    const onView = delayed((view: ViewMessage) => this.receiveView(view));
    const onUpdate = delayed((update: PatchedUpdate) => this.receiveUpdate(update));
    this.socket.on("view", onView).on("update", onUpdate);
    const onSignal = (signal: Signal) => this.receiveSignal(signal);
    this.socket.on("signal", (signal: Signal) => (signal.type === "tally" ? delayed(onSignal) : onSignal)(signal));
    this.socket.on("error", (closed: Problem) => this.set({ closed }));
    this.socket.on("disconnect", () => this.set({ status: "offline" }));
    this.socket.on("connect_error", ({ data }: Error & { data?: Problem }) => {
      this.set({ connectError: `${data?.message ?? UNANSWERED} This page keeps trying by itself.` });
      if (data && !TRANSIENT_ERRORS.includes(data.code)) this.set({ closed: data });
      else if (data) {
        this.set({ status: data.code === "store_unavailable" ? "store_down" : "offline" });
        setTimeout(() => this.socket.connect(), 2000);
      }
    });
  }

  override close(): void {
    super.close();
    this.socket.disconnect();
  }

  override signal(signal: Gesture): void {
    if (this.socket.connected) this.socket.emit("signal", signal);
  }

  protected override async call<T>(event: string, payload: object): Promise<T> {
    const sendable = JSON.parse(toWellFormedJson(payload));
    while (!this.state.closed) {
      // No time-out: a large answer may take long, and the heartbeat ends a dead connection, which fails the wait.
      const answer: Acknowledgement | null = this.socket.connected
        ? await this.socket.emitWithAck(event, sendable).catch(() => null)
        : null;
      this.flush();
      if (answer?.ok) return answer as T;
      if (answer && answer.error.code !== "store_unavailable") throw new Refusal(answer.error);
      await sleep(answer ? 1000 : 200);
    }
    throw new Refusal(this.state.closed);
  }
}
