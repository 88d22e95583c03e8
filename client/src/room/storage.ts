// Private windows and some TVs refuse storage, so what is kept is also held in memory.
const memory = new Map<string, string | null>();

export function loadStored<T>(key: string, otherwise: T): T {
  try {
    return JSON.parse(memory.get(key) ?? localStorage.getItem(`roundtale:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** `null` forgets. */
export function saveStored(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`roundtale:${key}`);
    else localStorage.setItem(`roundtale:${key}`, JSON.stringify(value));
    memory.delete(key);
  } catch {
    memory.set(key, JSON.stringify(value));
  }
}
