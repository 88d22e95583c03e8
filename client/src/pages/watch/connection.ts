import type { Answers, Problem, Query } from "../../protocol";
import { base } from "../../room/address";
import { Connection } from "../../room/connection";
import { api, Refusal, UNREACHABLE } from "../../room/http";

/** The server sends something at least every 20 seconds. */
const SILENCE_MS = 50_000;
const LONGEST_WAIT_MS = 20_000;

/** A spectator's connection: a plain WebSocket that only reads. It reconnects by itself. */
export class WatchConnection extends Connection {
  private socket?: WebSocket;
  private timer?: number;
  private failures = 0;

  constructor(key: string) {
    super(key);
    this.connect();
  }

  get path(): string {
    return `api/watch/${this.token}`;
  }

  private connect(): void {
    const socket = new WebSocket(`${base.replace(/^http/, "ws")}${this.path}/socket`);
    this.socket = socket;
    socket.onclose = () => this.lost();
    socket.onmessage = ({ data }) => {
      this.wait(SILENCE_MS, () => this.lost());
      const [event, payload] = JSON.parse(data);
      if (event === "error") return this.refused(payload);
      this.failures = 0;
      if (event === "view") this.receiveView(payload);
      else if (event === "update") this.receiveUpdate(payload);
      else if (event === "signal") this.receiveSignal(payload);
      if (this.state.status !== "online") this.set({ status: "online", connectError: undefined });
    };
    this.wait(SILENCE_MS, () => this.lost());
  }

  private wait(ms: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, ms);
  }

  private refused({ code, message }: Problem): void {
    if (["revoked", "unknown_link", "unknown_room"].includes(code)) this.set({ closed: { code, message } });
    else this.set({ connectError: message });
  }

  private lost(): void {
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    clearTimeout(this.timer);
    if (this.state.closed) return;
    this.set({ status: "offline" });
    // A browser does not tell why a WebSocket was refused, so an ordinary request asks.
    if (this.failures % 4 === 0 && (this.failures || !this.state.view)) {
      api("GET", `${this.path}/story?before=0`).catch((refusal) => this.refused(refusal));
    }
    this.failures += 1;
    // Spread out, so that thousands do not come back in the same moment.
    const longest = Math.min(LONGEST_WAIT_MS, 1500 * this.failures);
    this.wait(longest * (0.3 + 0.7 * Math.random()), () => this.state.closed || this.connect());
  }

  override async query<Q extends Query>(query: Q): Promise<Answers[Q["type"]]> {
    if (query.type !== "page.render") throw new Refusal(UNREACHABLE);
    return api("GET", `${this.path}/pages/${query.page}`);
  }
}
