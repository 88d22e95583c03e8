import type { Answers, Problem, Query } from "../../protocol";
import { api, Refusal, UNREACHABLE } from "../../room/http";
import { PlainConnection } from "../../room/plainSocket";

/** The server sends something at least every 20 seconds. */
const SILENCE_MS = 50_000;
const LONGEST_WAIT_MS = 20_000;

/** A spectator's connection: a plain WebSocket that only reads. It reconnects by itself. */
export class WatchConnection extends PlainConnection {
  constructor(key: string) {
    super(key, `api/watch/${key}/socket`, SILENCE_MS);
  }

  get path(): string {
    return `api/watch/${this.token}`;
  }

  protected override receive(message: string): void {
    this.expectWithin(SILENCE_MS);
    const [event, payload] = JSON.parse(message);
    if (event === "error") {
      this.refused(payload);
      return;
    }
    this.failures = 0;
    this.receiveEvent([event, payload]);
    if (this.state.status !== "online") this.set({ status: "online", connectError: undefined });
  }

  private refused({ code, message }: Problem): void {
    if (["revoked", "unknown_link", "unknown_room"].includes(code)) this.set({ closed: { code, message } });
    else this.set({ connectError: message });
  }

  protected override lost(): number {
    // A browser does not tell why a WebSocket was refused, so an ordinary request asks.
    if (this.failures % 4 === 0 && (this.failures || !this.state.view)) {
      api("GET", `${this.path}/story?before=0`).catch((refusal) => this.refused(refusal));
    }
    return Math.min(LONGEST_WAIT_MS, 1500 * (this.failures + 1));
  }

  override async query<Q extends Query>(query: Q): Promise<Answers[Q["type"]]> {
    if (query.type !== "page.render") throw new Refusal(UNREACHABLE);
    return api("GET", `${this.path}/pages/${query.page}`);
  }
}
