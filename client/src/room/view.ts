import type { Command, Doc, Entry, Offer, Seat, Update, View as ViewMessage, You } from "../protocol";

type DocOf<T extends Doc["type"]> = Extract<Doc, { type: T }>;
export type EntryOf<K extends Entry["kind"]> = Extract<Entry, { kind: K }>;

/** Older entries are paged from the server, so that a screen can run for hours. */
const MOST_ENTRIES = 150;

/** All that this screen knows of its room at one moment. It never changes: an update makes a new one. */
export class View {
  readonly room: string;
  readonly game: string;
  readonly you: You;
  readonly documents: Readonly<Record<string, Doc>>;
  /** The latest, oldest first. */
  readonly entries: readonly Entry[];
  /** Filled on demand. An update keeps the lists that it does not touch, so they can be compared by identity. */
  private byType = new Map<string, readonly Doc[]>();

  constructor(
    message: Pick<ViewMessage, "room" | "game" | "you" | "documents" | "entries">,
    readonly offers: readonly Offer[] = [],
  ) {
    this.room = message.room;
    this.game = message.game;
    this.you = message.you;
    this.documents = message.documents;
    this.entries = message.entries;
  }

  get gm(): boolean {
    return this.you.role === "gm";
  }

  /** The id of the newest entry. */
  get newest(): number {
    return this.entries[this.entries.length - 1]?.id ?? 0;
  }

  updated({ put, drop, entries: changed }: Update, offers: readonly Offer[]): View {
    const keys = [...Object.keys(put ?? {}), ...(drop ?? [])];
    const documents = keys.length ? { ...this.documents, ...put } : (this.documents as Record<string, Doc>);
    for (const key of drop ?? []) delete documents[key];
    let entries = this.entries;
    if (changed) {
      // A revised entry from before the oldest one held would leave a gap.
      const oldest = entries[0]?.id ?? 0;
      const byId = new Map([...entries, ...changed].map((entry) => [entry.id, entry]));
      const held = [...byId.values()].filter((entry) => entry.id >= oldest);
      entries = held.sort((a, b) => a.id - b.id).slice(-MOST_ENTRIES);
    }
    const view = new View({ ...this, documents, entries }, offers);
    view.byType = new Map(this.byType);
    for (const key of keys) {
      for (const changed of [this.documents[key], documents[key]]) if (changed) view.byType.delete(changed.type);
    }
    return view;
  }

  /** Oldest first. */
  all<T extends Doc["type"]>(type: T): readonly DocOf<T>[] {
    if (!this.byType.has(type)) {
      const keys = Object.keys(this.documents).filter((key) => this.documents[key]?.type === type);
      this.byType.set(
        type,
        keys.sort().map((key) => this.documents[key] as Doc),
      );
    }
    return this.byType.get(type) as DocOf<T>[];
  }

  /** The document of a type that has this id; with no id, the only one of its type. */
  find<T extends Doc["type"]>(type: T, id?: string | null): DocOf<T> | undefined {
    return this.all(type).find((found) => id === undefined || ("id" in found && found.id === id));
  }

  /** A document that every room of this game has. */
  one<T extends Doc["type"]>(type: T): DocOf<T> {
    return this.documents[type] as DocOf<T>;
  }

  seat(id: string | null | undefined): Seat | undefined {
    return this.documents[`seat:${id}`] as Seat | undefined;
  }

  ofKind<K extends Entry["kind"]>(kind: K): EntryOf<K>[] {
    return this.entries.filter((entry): entry is EntryOf<K> => entry.kind === kind);
  }

  offersOf(type: Command["type"]): Offer[] {
    return this.offers.filter((offer) => offer.type === type);
  }

  /** The offers of a type that allow these values, as fixed arguments or among a field's options. */
  offered(type: Command["type"], values: Record<string, unknown> = {}): Offer[] {
    const allows = (offer: Offer, name: string, value: unknown) => {
      const field = offer.fields[name];
      if (!field) return (offer.args[name] ?? null) === value;
      return field.kind !== "one" || field.options.includes(value as string | number);
    };
    return this.offersOf(type).filter((offer) =>
      Object.keys(values).every((name) => allows(offer, name, values[name])),
    );
  }

  offer(type: Command["type"], values?: Record<string, unknown>): Offer | undefined {
    return this.offered(type, values)[0];
  }

  /** Like `offer`, but with `values` filled in as its arguments, ready for a `CommandButton`. */
  offerFor(type: Command["type"], values: Record<string, unknown>): Offer | undefined {
    const offer = this.offer(type, values);
    return offer && { ...offer, args: { ...offer.args, ...(values as Offer["args"]) } };
  }

  /** The offer of a type that can be taken on this entry, with the entry filled in. */
  offerOn(type: Command["type"], entry: Entry): Offer | undefined {
    const values = new Map<string, unknown>(Object.entries(entry));
    const offer = this.offered(type, { entry: entry.id }).find(({ fields }) => {
      const field = fields.entry;
      if (field?.kind !== "entry") return true;
      const where = Object.entries(field.where).every(([name, any]) => any.some((one) => one === values.get(name)));
      return where && (field.kinds.length === 0 || field.kinds.includes(entry.kind));
    });
    return offer && { ...offer, args: { ...offer.args, entry: entry.id } };
  }
}

/** The options of one of an offer's fields. */
export function optionsOf(offer: Offer | undefined, name: string): readonly (string | number)[] {
  const field = offer?.fields[name];
  return field && "options" in field ? field.options : [];
}

/** The bound of one of an offer's fields: a text's length, or a number. */
export function maxOf(offer: Offer | undefined, name: string): number | undefined {
  const field = offer?.fields[name];
  return field?.kind === "text" || field?.kind === "number" ? field.max : undefined;
}
