import { io, type Socket } from "socket.io-client";
import type { Answers, Command, Offer, Problem, Query, Signal, Update, View as ViewMessage } from "../protocol";
import { base } from "./address";
import { Refusal, UNREACHABLE, wellFormed } from "./http";
import { partsParser } from "./parts";
import { keep, recall } from "./storage";
import { View } from "./view";

const TUMBLE_MS = 850;
const NO_ANSWER = "The server does not answer, or something on the way blocks WebSockets.";
const PASSING = ["store_unavailable", "server_error", "too_many_connections", "rate_limited"];

type Acknowledgement = { ok: true } | { ok: false; error: Problem };
export type Answer = Record<string, string | number>;

export interface State {
  view?: View;
  /** The view as it was before the dice that are still tumbling. */
  settled?: View;
  /** The seats that are online. */
  online: readonly string[];
  status: "online" | "offline" | "store_down";
  /** Why the server will not have this token. */
  closed?: Problem;
  /** Why the last try to connect failed, for a screen that has nothing else to show. */
  hindrance?: string;
  /** How much of a large first view has come, from 0 to 1. */
  loaded?: number;
}

export class Listeners<T> {
  private readonly all = new Set<(value: T) => void>();

  add(listener: (value: T) => void): () => void {
    this.all.add(listener);
    return () => this.all.delete(listener);
  }

  tell(value: T): void {
    for (const listener of [...this.all]) listener(value);
  }
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const stillScreen = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** One token's link to its room. It comes back by itself, and re-sends what was not acknowledged. */
export class Connection {
  state: State = { online: [], status: "offline" };
  readonly changes = new Listeners<State>();
  /** Each update as it arrives, after `state` has it. A `view` is not one, so nothing is replayed on a reload. */
  readonly updates = new Listeners<Update>();
  readonly signals = new Listeners<Signal>();
  private readonly socket: Socket;
  private tumbling: View[][] = [];
  /** Messages that arrive together are drawn once. Unlike a timer, this is not slowed in a hidden tab. */
  private readonly later = new MessageChannel();
  private untold = false;

  /** `delay` holds everything back by that many milliseconds, to match a stream's own. */
  constructor(
    readonly token: string,
    delay = 0,
  ) {
    this.later.port2.onmessage = () => this.tell();
    const { origin, pathname } = new URL(base);
    this.socket = io(origin, {
      path: `${pathname}socket.io`,
      transports: ["websocket"],
      auth: { token, features: ["parts"] },
      parser: partsParser((loaded) => this.state.view || this.set({ loaded, hindrance: undefined })),
      forceNew: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: 4000,
    });
    const held = <T>(handle: (message: T) => void) => {
      return (message: T) => (delay && this.state.view ? setTimeout(handle, delay, message) : handle(message));
    };
    this.socket.on(
      "view",
      held((view: ViewMessage) => this.receiveView(view)),
    );
    this.socket.on(
      "update",
      held((update: Update) => this.receiveUpdate(update)),
    );
    this.socket.on(
      "offers",
      (offers: Offer[]) => this.state.view && this.show(new View(this.state.view, offers), false),
    );
    this.socket.on("signal", (signal: Signal) => this.receiveSignal(signal));
    this.socket.on("error", (closed: Problem) => this.set({ closed }));
    this.socket.on("disconnect", () => this.set({ status: "offline" }));
    this.socket.on("connect_error", ({ data }: Error & { data?: Problem }) => {
      this.set({ hindrance: `${data?.message ?? NO_ANSWER} This page keeps trying by itself.` });
      if (data && !PASSING.includes(data.code)) this.set({ closed: data });
      else if (data) {
        this.set({ status: data.code === "store_unavailable" ? "store_down" : "offline" });
        setTimeout(() => this.socket.connect(), 2000);
      }
    });
  }

  close(): void {
    this.set({ closed: UNREACHABLE });
    this.socket.disconnect();
  }

  /** Waits out any outage. The id stays the same, so it counts once however often it is sent. Throws a `Refusal`. */
  async command(command: Command): Promise<Answer> {
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
    return this.call("command", { ...command, id });
  }

  query<Q extends Query>(query: Q): Promise<Answers[Q["type"]]> {
    return this.call("query", query);
  }

  signal(signal: { type: "typing" } | { type: "ping"; x: number; y: number }): void {
    if (this.socket.connected) this.socket.emit("signal", signal);
  }

  private async call<T>(event: string, payload: object): Promise<T> {
    const sendable = JSON.parse(wellFormed(payload));
    while (!this.state.closed) {
      // No time-out: a large answer may take long, and the heartbeat ends a dead connection, which fails the wait.
      const answer: Acknowledgement | null = this.socket.connected
        ? await this.socket.emitWithAck(event, sendable).catch(() => null)
        : null;
      this.tell();
      if (answer?.ok) return answer as T;
      if (answer && answer.error.code !== "store_unavailable") throw new Refusal(answer.error);
      await pause(answer ? 1000 : 200);
    }
    throw new Refusal(this.state.closed);
  }

  private receiveView(message: ViewMessage): void {
    // Once for each build, in case servers of two builds share the room during an upgrade.
    if (message.build !== document.documentElement.dataset.build && message.build !== recall("reloaded", "")) {
      keep("reloaded", message.build);
      location.reload();
    }
    // A seat's offers follow at once. Until then the old ones keep its open forms on the screen.
    const view = new View(message, message.you.seat ? this.state.view?.offers : []);
    this.tumbling = [];
    this.set({ view, settled: view, status: "online" });
  }

  private receiveUpdate(update: Update): void {
    const before = this.state.view;
    if (!before) return;
    const rolled = update.entries?.some((entry) => entry.kind === "roll" && entry.id > before.newest);
    this.show(before.updated(update), Boolean(rolled) && !stillScreen());
    this.updates.tell(update);
  }

  /** Each roll starts a group of views that are held back together until its dice lie still. */
  private show(view: View, rolled: boolean): void {
    if (rolled) {
      const group: View[] = [];
      this.tumbling.push(group);
      setTimeout(() => {
        if (this.tumbling[0] === group) this.set({ settled: this.tumbling.shift()?.pop() });
      }, TUMBLE_MS);
    }
    const waiting = this.tumbling[this.tumbling.length - 1];
    waiting?.push(view);
    this.set(waiting ? { view } : { view, settled: view });
  }

  private receiveSignal(signal: Signal): void {
    if (signal.type === "presence") this.set({ online: signal.online });
    else if (signal.type === "store") this.set({ status: signal.up ? "online" : "store_down" });
    this.signals.tell(signal);
  }

  private set(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    if (!this.untold) this.later.port1.postMessage(null);
    this.untold = true;
  }

  private tell(): void {
    if (this.untold) this.changes.tell(this.state);
    this.untold = false;
  }
}
