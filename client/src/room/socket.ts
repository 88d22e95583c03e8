import { io, type Socket } from "socket.io-client";
import { Decoder, Encoder } from "socket.io-parser";
import type { Problem, Signal, View as ViewMessage } from "../protocol";
import { base } from "./address";
import { Connection, type Gesture, type PatchedUpdate } from "./connection";
import { toWellFormedJson } from "./http";
import { partsJoiner } from "./parts";
import { CONNECT_MS, connectFailure, FEATURES, LONGEST_RETRY_MS, untilAnswered } from "./retrying";

/** The socket to one room, for one token. It reconnects by itself, and resends unacknowledged commands. */
export class SocketConnection extends Connection {
  private readonly socket: Socket;

  constructor(token: string) {
    super(token);
    const { origin, pathname } = new URL(base);
    const join = partsJoiner((loaded) => {
      if (!this.state.view) this.set({ loaded, connectError: undefined });
    });
    class PartsDecoder extends Decoder {
      override add(message: string): void {
        const packet = join(message);
        if (packet) super.add(packet);
      }
    }
    this.socket = io(origin, {
      path: `${pathname}socket.io`,
      transports: ["websocket"],
      auth: { token, features: FEATURES },
      parser: { Encoder, Decoder: PartsDecoder },
      forceNew: true,
      timeout: CONNECT_MS,
      reconnectionDelay: 400,
      reconnectionDelayMax: LONGEST_RETRY_MS,
    });
    this.socket.on("view", (view: ViewMessage) => this.receiveView(view));
    this.socket.on("update", (update: PatchedUpdate) => this.receiveUpdate(update));
    this.socket.on("signal", (signal: Signal) => this.receiveSignal(signal));
    this.socket.on("error", (closed: Problem) => this.set({ closed }));
    this.socket.on("disconnect", () => this.set({ status: "offline" }));
    this.socket.on("connect_error", ({ data }: Error & { data?: Problem }) => {
      this.set(connectFailure(data));
      // The library tries again by itself only when the server gave no answer.
      if (data && !this.state.closed) setTimeout(() => this.socket.connect(), 2000);
    });
  }

  override close(): void {
    super.close();
    this.socket.disconnect();
  }

  override signal(signal: Gesture): void {
    if (this.socket.connected) this.socket.emit("signal", signal);
  }

  protected override call<T>(event: string, payload: object): Promise<T> {
    const sendable = JSON.parse(toWellFormedJson(payload));
    return untilAnswered(this, async () => {
      const answer = this.socket.connected ? await this.socket.emitWithAck(event, sendable).catch(() => null) : null;
      this.flush();
      return answer;
    });
  }
}
