import type { Signal, View as ViewMessage } from "../protocol";
import { base } from "./address";
import { Connection, type PatchedUpdate } from "./connection";

export type ServerEvent = ["view", ViewMessage] | ["update", PatchedUpdate] | ["signal", Signal];

/** A connection on the browser's own WebSocket, for pages that only read and so do without the Socket.IO client. */
export abstract class PlainConnection extends Connection {
  protected socket?: WebSocket;
  /** The tries that have failed in a row. A subclass resets it. */
  protected failures = 0;
  private timer?: number;

  /** A socket that says nothing for `connectMs` after it is made is given up. */
  constructor(
    token: string,
    private readonly socketPath: string,
    private readonly connectMs: number,
  ) {
    super(token);
    this.connect();
  }

  protected abstract receive(message: string): void;

  /** Called when the socket is lost. Returns the longest time to wait before the next try, in milliseconds. */
  protected abstract lost(): number;

  /** Gives the socket up unless this is called again within that time. */
  protected expectWithin(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.abandon(), ms);
  }

  protected receiveEvent([event, payload]: ServerEvent): void {
    if (event === "view") this.receiveView(payload);
    else if (event === "update") this.receiveUpdate(payload);
    else if (event === "signal") this.receiveSignal(payload);
  }

  /** Closes the socket, and connects again unless the server has refused this token for good. */
  protected abandon(): void {
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    clearTimeout(this.timer);
    if (this.state.closed) return;
    this.set({ status: "offline" });
    // Spread out, so that thousands do not come back in the same moment.
    const wait = this.lost() * (0.3 + 0.7 * Math.random());
    this.failures += 1;
    this.timer = setTimeout(() => this.state.closed || this.connect(), wait);
  }

  private connect(): void {
    this.socket = new WebSocket(base.replace(/^http/, "ws") + this.socketPath);
    this.socket.onclose = () => this.abandon();
    this.socket.onmessage = ({ data }) => this.receive(data);
    this.expectWithin(this.connectMs);
  }
}
