import { useEffect, useState } from "preact/hooks";
import type { Outline } from "../../../protocol";
import type { Connection } from "../../../room/connection";
import { useRoom } from "../../../room/hooks";
import { Listeners } from "../../../room/listeners";

export type Outlines = ReadonlyMap<string, Outline>;

/** One connection's binder: fetched once, then kept up to date by signals. */
class OutlineStore {
  outlines?: Outlines;
  readonly changes = new Listeners<Outlines>();

  constructor(private readonly connection: Connection) {
    connection.views.add(() => this.fetch());
    connection.signals.add((signal) => {
      if (signal.type !== "outlines" || !this.outlines) return;
      const next = new Map(this.outlines);
      for (const outline of signal.put) next.set(outline.id, outline);
      for (const id of signal.drop) next.delete(id);
      this.set(next);
    });
    this.fetch();
  }

  private async fetch(): Promise<void> {
    const answer = await this.connection.query({ type: "binder.list" }).catch(() => undefined);
    if (answer) this.set(new Map(answer.outlines.map((outline) => [outline.id, outline])));
    else if (!this.connection.state.closed) setTimeout(() => this.fetch(), 2000);
  }

  private set(outlines: Outlines): void {
    this.outlines = outlines;
    this.changes.emit(outlines);
  }
}

const stores = new WeakMap<Connection, OutlineStore>();

/** Everything in this seat's binder, by id. Undefined until it has come. */
export function useOutlines(): Outlines | undefined {
  const { connection } = useRoom();
  const store = stores.get(connection) ?? new OutlineStore(connection);
  stores.set(connection, store);
  const [, redraw] = useState<Outlines>();
  useEffect(() => {
    redraw(store.outlines);
    return store.changes.add(redraw);
  }, [store]);
  return store.outlines;
}
