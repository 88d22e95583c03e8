import type {
  Answers,
  Command,
  Doc,
  Offer,
  Problem,
  Query,
  Signal,
  SpectatorInbox,
  SpectatorTally,
  Update,
  View as ViewMessage,
} from "../protocol";
import { Refusal, UNREACHABLE } from "./http";
import { Listeners } from "./listeners";
import { applyPatch, type Patch } from "./patch";
import { loadStored, saveStored } from "./storage";
import { View } from "./view";

export const TUMBLE_MS = 850;
const MOST_ARRIVALS = 150;

export type Gesture = { type: "typing" } | { type: "ping"; x: number; y: number };
export type PatchedUpdate = Update & { patch?: Record<string, Patch>; offers?: Patch };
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
  tally?: SpectatorTally;
  inbox?: SpectatorInbox;
}

export const skipsAnimation = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** What one screen has been told of its room. A subclass brings the messages, such as `SocketConnection`. */
export class Connection {
  state: ConnectionState = { online: [], status: "offline" };
  readonly changes = new Listeners<ConnectionState>();
  /** Emits each update after `state` has it. A full `view` emits nothing, so a reload replays nothing. */
  readonly updates = new Listeners<Update>();
  readonly signals = new Listeners<Signal>();
  /** Emits each full view, after which whatever was asked for before may be out of date. */
  readonly views = new Listeners<View>();
  private offerGroups: Offer[][] = [];
  private tumbling: View[][] = [];
  private settlesAt = 0;
  private arrivals: { id: number; shownAt: number }[] = [];
  /** Batches state changes into one render. Unlike a timer, this is not throttled in a hidden tab. */
  private readonly flushChannel = new MessageChannel();
  private dirty = false;

  constructor(readonly token: string) {
    this.flushChannel.port2.onmessage = () => this.flush();
  }

  close(): void {
    this.set({ closed: UNREACHABLE });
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

  signal(_gesture: Gesture): void {}

  protected async call<T>(_event: string, _payload: object): Promise<T> {
    throw new Refusal({ code: "forbidden", message: "Only someone with a seat at this table can do that." });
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
    this.set({ view, settled: view, status: "online", inbox: undefined });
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

  protected receiveSignal(signal: Signal): void {
    if (signal.type === "presence") this.set({ online: signal.online });
    else if (signal.type === "store") this.set({ status: signal.up ? "online" : "store_down" });
    else if (signal.type === "tally") this.set({ tally: signal });
    else if (signal.type === "inbox") this.set({ inbox: signal });
    this.signals.emit(signal);
  }

  protected set(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    if (!this.dirty) this.flushChannel.port1.postMessage(null);
    this.dirty = true;
  }

  protected flush(): void {
    if (this.dirty) this.changes.emit(this.state);
    this.dirty = false;
  }
}
