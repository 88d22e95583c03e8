import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Room, RoomContext, useRoom } from "./hooks";
import type { View } from "./view";

/** The view's lookups by one name or id. Its other methods are built on these, and on its fields. */
const LOOKUPS: readonly PropertyKey[] = ["all", "one", "seat", "ofKind", "offersOf"];

type Read = (room: Room) => unknown;

function same(a: unknown, b: unknown): boolean {
  if (a === b || !Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((member, at) => member === b[at]);
}

/** Hands out a stand-in for the room, which always reads the latest one and notes what was read. */
class Tracker {
  private readonly reads = new Map<string, [Read, unknown]>();
  private standIn?: Room;

  constructor(private latest: Room) {}

  /** The same stand-in as last time, unless something that was read through it has changed. */
  follow(room: Room): Room {
    this.latest = room;
    if (!this.standIn || [...this.reads.values()].some(([read, value]) => !same(read(room), value))) {
      this.reads.clear();
      this.standIn = this.trackedRoom();
    }
    return this.standIn;
  }

  private note(key: string, read: Read): unknown {
    const value = read(this.latest);
    if (!this.reads.has(key)) this.reads.set(key, [read, value]);
    return value;
  }

  private trackedRoom(): Room {
    const views = { view: this.trackedView("view"), settled: this.trackedView("settled") };
    const get = (_: Room, name: keyof Room) =>
      name === "view" || name === "settled" ? views[name] : this.note(name, (room) => room[name]);
    return new Proxy(this.latest, { get });
  }

  private trackedView(which: "view" | "settled"): View {
    const get = (_: View, name: keyof View) => {
      const key = `${which}.${name}`;
      if (LOOKUPS.includes(name)) {
        return (id: string) => this.note(`${key}(${id})`, (room) => room[which][name as "seat"](id));
      }
      const member = this.latest[which][name];
      return typeof member === "function" ? member : this.note(key, (room) => room[which][name]);
    };
    return new Proxy(this.latest[which], { get });
  }
}

/**
 * Inside it, a change to the room redraws components only if it touches something that one of them has read.
 * Put each child in a `Memo` too, or it is redrawn along with its parent.
 */
export function TrackedRoom({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const [tracker] = useState(() => new Tracker(room));
  return <RoomContext.Provider value={tracker.follow(room)}>{children}</RoomContext.Provider>;
}
