import { io, type Socket } from "socket.io-client";
import type { Answers, Command, Doc, Offer, Problem, Query, Signal, Update, View as ViewMessage } from "../protocol";
import { base } from "./address";
import { Refusal, toWellFormedJson, UNREACHABLE } from "./http";
import { Listeners } from "./listeners";
import { partsParser } from "./parts";
import { applyPatch, type Patch } from "./patch";
import { loadStored, saveStored } from "./storage";
import { View } from "./view";

export const TUMBLE_MS = 850;
const MOST_ARRIVALS = 150;
const UNANSWERED = "The server does not answer, or something on the way blocks WebSockets.";
const TRANSIENT_ERRORS = ["store_unavailable", "server_error", "too_many_connections", "rate_limited"];

type Acknowledgement = { ok: true } | { ok: false; error: Problem };
type PatchedUpdate = Update & { patch?: Record<string, Patch>; offers?: Patch };
export type Answer = Record<string, string | number>;

export interface ConnectionState {
  view?: View;
  /** The view as it was before the dice that are still tumbling. */
  settled?: View;
  /** The seats that are online. */
  online: readonly string[];
  status: "online" | "offline" | "store_down";
  /** Why the server refused or revoked this token. */
  closed?: Problem;
  /** Why the last try to connect failed, for a screen that has nothing else to show. */
  connectError?: string;
  /** How much of a large first view has come, from 0 to 1. */
  loaded?: number;
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
export const skipsAnimation = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The socket to one room, for one token. It reconnects by itself, and resends unacknowledged commands. */
export class Connection {
  state: ConnectionState = { online: [], status: "offline" };
  readonly changes = new Listeners<ConnectionState>();
  /** Emits each update after `state` has it. A full `view` emits nothing, so a reload replays nothing. */
  readonly updates = new Listeners<Update>();
  readonly signals = new Listeners<Signal>();
  /** Emits each full view, after which whatever was asked for before may be out of date. */
  readonly views = new Listeners<View>();
  private readonly socket: Socket;
  private offerGroups: Offer[][] = [];
  private tumbling: View[][] = [];
  private settlesAt = 0;
  private arrivals: { id: number; shownAt: number }[] = [];
  /** Batches state changes into one render. Unlike a timer, this is not throttled in a hidden tab. */
  private readonly flushChannel = new MessageChannel();
  private dirty = false;

  /** `delay` holds everything back by that many milliseconds, to match a stream's own. */
  constructor(
    readonly token: string,
    delay = 0,
    { connects = true } = {},
  ) {
    this.flushChannel.port2.onmessage = () => this.flush();
    const { origin, pathname } = new URL(base);
    this.socket = io(origin, {
      path: `${pathname}socket.io`,
      transports: ["websocket"],
      auth: { token, features: ["parts", "patches", "outlines"] },
      parser: partsParser((loaded) => this.state.view || this.set({ loaded, connectError: undefined })),
      forceNew: true,
      autoConnect: connects,
      reconnectionDelay: 400,
      reconnectionDelayMax: 4000,
    });
    const delayed = <T>(handle: (message: T) => void) => {
      return (message: T) => (delay && this.state.view ? setTimeout(handle, delay, message) : handle(message));
    };
    const onView = delayed((view: ViewMessage) => this.receiveView(view));
    const onUpdate = delayed((update: PatchedUpdate) => this.receiveUpdate(update));
    this.socket.on("view", onView).on("update", onUpdate);
    this.socket.on("signal", (signal: Signal) => this.receiveSignal(signal));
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

  close(): void {
    this.set({ closed: UNREACHABLE });
    this.socket.disconnect();
  }

  /** Retries through outages with one id, so the server applies the command once. Throws a `Refusal`. */
  async command(command: Command): Promise<Answer> {
    const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
    return this.call("command", { ...command, id });
  }

  query<Q extends Query>(query: Q): Promise<Answers[Q["type"]]> {
    return this.call("query", query);
  }

  /** When an entry that came as an update is first shown, which is after any tumbling dice. It is 0 for other entries. */
  shownAt(entry: number | null | undefined): number {
    return this.arrivals.find(({ id }) => id === entry)?.shownAt ?? 0;
  }

  signal(signal: { type: "typing" } | { type: "ping"; x: number; y: number }): void {
    if (this.socket.connected) this.socket.emit("signal", signal);
  }

  private async call<T>(event: string, payload: object): Promise<T> {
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

  protected receiveView(message: ViewMessage): void {
    // Reload only once for each build, since servers of two builds may share the room during an upgrade.
    if (message.build !== document.documentElement.dataset.build && message.build !== loadStored("reloaded", "")) {
      saveStored("reloaded", message.build);
      location.reload();
    }
    // A seat's offers follow at once. Until then the old ones keep its open forms on the screen.
    const view = new View(message, message.you.seat ? this.state.view?.offers : []);
    this.tumbling = [];
    this.set({ view, settled: view, status: "online" });
    this.views.emit(view);
  }

  protected receiveUpdate({ patch = {}, offers, ...rest }: PatchedUpdate): void {
    const before = this.state.view;
    if (!before) return;
    const put = { ...rest.put };
    for (const [key, part] of Object.entries(patch)) put[key] = applyPatch(before.documents[key] as Doc, part);
    const update = { ...rest, put };
    if (offers) this.offerGroups = applyPatch(this.offerGroups, offers);
    const offered = offers ? ([] as Offer[]).concat(...this.offerGroups) : before.offers;
    const rolled = update.entries?.some((entry) => entry.kind === "roll" && entry.id > before.newest);
    this.show(before.updated(update, offered), Boolean(rolled) && !skipsAnimation());
    const shownAt = Math.max(Date.now(), this.settlesAt);
    const arrived = (update.entries ?? []).filter(({ id }) => id > before.newest).map(({ id }) => ({ id, shownAt }));
    this.arrivals = [...this.arrivals, ...arrived].slice(-MOST_ARRIVALS);
    this.updates.emit(update);
  }

  /** Sets `view` at once. After a roll, `settled` is held back until that roll's dice stop tumbling. */
  private show(view: View, rolled: boolean): void {
    if (rolled) {
      const group: View[] = [];
      this.tumbling.push(group);
      this.settlesAt = Date.now() + TUMBLE_MS;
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
    this.signals.emit(signal);
  }

  private set(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    if (!this.dirty) this.flushChannel.port1.postMessage(null);
    this.dirty = true;
  }

  private flush(): void {
    if (this.dirty) this.changes.emit(this.state);
    this.dirty = false;
  }
}
