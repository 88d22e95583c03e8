import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Command, EditConflict } from "../protocol";
import type { Answer } from "../room/connection";
import { useRoom } from "../room/hooks";
import { Refusal } from "../room/http";
import { loadStored } from "../room/storage";
import type { View } from "../room/view";
import { Conflicts } from "./Conflicts";
import { useAction } from "./useAction";
import { draftKey, useDraft } from "./useDraft";

type Values = Record<string, unknown>;

interface Draft {
  /** Only the fields that were touched. Of a field that is a map, only the keys that were. */
  changes: Values;
  /** What each of those held when it was first touched. */
  was: Values;
  conflicts: readonly EditConflict[];
}

const UNTOUCHED: Draft = { changes: {}, was: {}, conflicts: [] };

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const isMap = (value: unknown): value is Values => typeof value === "object" && !!value && !Array.isArray(value);
const pick = (from: Values, keys: string[]) => Object.fromEntries(keys.map((key) => [key, from[key]]));
const changedKeys = (a: Values, b: Values) => Object.keys(a).filter((key) => !same(a[key], b[key]));

/** Returns `under` updated with `over`. A field that is a map is merged key by key. */
function mergeFields(under: Values, over: Values): Values {
  const fields = Object.entries(over).map(([field, value]) => {
    const old = under[field];
    return [field, isMap(old) && isMap(value) ? { ...old, ...value } : value];
  });
  return { ...under, ...Object.fromEntries(fields) };
}

/** The values in `from` of the fields and map keys that `part` has. */
function valuesAt(from: Values, part: Values): Values {
  const fields = Object.entries(part).map(([field, value]) => {
    const old = from[field];
    return [field, isMap(old) && isMap(value) ? pick(old, Object.keys(value)) : old];
  });
  return Object.fromEntries(fields);
}

/** `whole` with `value` at a conflict's path. In a list a step is an item's name, and null removes the item. */
function withValue(whole: unknown, [step, ...rest]: readonly string[], value: unknown): unknown {
  if (step === undefined) return value;
  if (isMap(whole)) return { ...whole, [step]: withValue(whole[step], rest, value) };
  if (!Array.isArray(whole)) return whole;
  const at = whole.findIndex((item) => item.name?.normalize().trim().replace(/\s+/g, " ") === step);
  if (at < 0) return rest.length || value === null ? whole : [...whole, value];
  const item = withValue(whole[at], rest, value);
  return item === null ? whole.toSpliced(at, 1) : whole.with(at, item);
}

interface Options<T> {
  /** What is being edited, for its draft. */
  name: string;
  /** The fields as the room has them at this moment, named as the command names them. */
  current: T;
  /** The command for the changed fields and their `was`. */
  update(fields: Partial<T> & { was: Values }, value: T): Command;
  /** Given only while the thing does not exist yet, and then used in place of `update`. */
  create?: false | ((value: T) => Command);
  /** What the form calls a field, where that is not the field's own name. */
  labels?: Record<string, string>;
  /** The draft was saved, or with no answer discarded. */
  done?(answer?: Answer): void;
}

export interface Edit<T> {
  /** The draft on top of `current`, so untouched fields follow other people's changes. */
  value: T;
  changed: boolean;
  conflicted: boolean;
  change(part: Partial<T>): void;
  save(): Promise<void>;
  discard(): void;
  busy: boolean;
  /** A refusal, or the choice between two people's changes. */
  refusal: VNode | null;
}

const draftName = (name: string) => `edit:${name}`;

/** Whether the `useEdit` with this name has a draft, so that its form can open again after a refresh. */
export const hasUnsavedEdit = (view: View, name: string): boolean =>
  loadStored(draftKey(view, draftName(name)), null) !== null;

/** A draft of something that others may change too. It sends only what it changed, and the server merges that. */
export function useEdit<T extends object>(options: Options<T>): Edit<T> {
  const { connection, status } = useRoom();
  const { run, busy, refusal, problem } = useAction();
  const [draft, storeDraft] = useDraft(draftName(options.name), UNTOUCHED);
  // Typing can continue during a save, so the save reads the latest values from this ref.
  const latest = useRef({ draft, options, saving: false, again: false }).current;
  Object.assign(latest, { draft, options });
  const current = options.current as Values;

  function setDraft(next: Draft | null) {
    latest.draft = next ?? UNTOUCHED;
    storeDraft(next);
  }
  function finish(answer?: Answer) {
    setDraft(null);
    latest.options.done?.(answer);
  }
  function change(part: Values) {
    const { changes, was, conflicts } = latest.draft;
    setDraft({ changes: mergeFields(changes, part), was: mergeFields(valuesAt(current, part), was), conflicts });
  }
  async function send() {
    const { create, update, current } = latest.options;
    const { changes, was } = latest.draft;
    const value = mergeFields(current as Values, changes) as T;
    if (create) return finish(await connection.command(create(value)));
    const fields = changedKeys(changes, was);
    if (!fields.length) return finish({});
    const sent = pick(changes, fields);
    const answer = await connection.command(update({ ...(sent as Partial<T>), was: pick(was, fields) }, value));
    const now = latest.draft;
    const left = changedKeys(now.changes, changes);
    if (!left.length) return finish(answer);
    setDraft({ changes: pick(now.changes, left), was: pick(mergeFields(now.was, sent), left), conflicts: [] });
    if (!latest.again) return;
    latest.again = false;
    await send();
  }
  async function save() {
    latest.again = latest.saving;
    if (latest.saving) return;
    latest.saving = true;
    await run(() =>
      send().catch((error) => {
        if (error instanceof Refusal && latest.draft !== UNTOUCHED) {
          setDraft({ ...latest.draft, conflicts: error.conflicts });
        }
        throw error;
      }),
    );
    latest.saving = false;
  }
  function resolve({ path, theirs }: EditConflict, keepMine: boolean) {
    const { changes, was, conflicts } = latest.draft;
    setDraft({
      changes: keepMine ? changes : (withValue(changes, path, theirs) as Values),
      was: withValue(was, path, theirs) as Values,
      conflicts: conflicts.filter((other) => !same(other.path, path)),
    });
    if (!latest.draft.conflicts.length) save();
  }

  const conflicted = draft.conflicts.length > 0;
  const otherRefusal = problem?.code === "edit_conflict" ? null : refusal;
  return {
    value: mergeFields(current, draft.changes) as T,
    changed: changedKeys(draft.changes, draft.was).length > 0,
    conflicted,
    change,
    save,
    discard: () => finish(),
    busy: busy || status !== "online",
    refusal: conflicted ? <Conflicts all={draft.conflicts} labels={options.labels} resolve={resolve} /> : otherRefusal,
  };
}
