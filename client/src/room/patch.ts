/** The difference between two JSON values. docs/protocol.md describes the format. */
export type Patch = [] | [unknown] | [number, number, unknown[]] | { [key: string]: Patch };

/** `value` is not changed, and the result shares every part of it that the patch leaves alone. */
export function applyPatch<T>(value: T, patch: Patch): T {
  if (Array.isArray(patch)) {
    if (patch.length !== 3) return patch[0] as T;
    const [start, removed, added] = patch;
    return [...(value as unknown[]).slice(0, start), ...added, ...(value as unknown[]).slice(start + removed)] as T;
  }
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
  for (const [key, part] of Object.entries(patch)) {
    const next = applyPatch(copy[key], part);
    if (next === undefined) delete copy[key];
    // Plain assignment would treat a Skill named "__proto__" as the object's prototype.
    else Object.defineProperty(copy, key, { value: next, enumerable: true, writable: true, configurable: true });
  }
  return copy as T;
}
