/** Applies one of the protocol's patches. It may change `value`. */
export function applyPatch(value, patch) {
  if (Array.isArray(patch)) return patch.length === 3 ? value.toSpliced(patch[0], patch[1], ...patch[2]) : patch[0];
  for (const key in patch) {
    value[key] = applyPatch(value[key], patch[key]);
    if (value[key] === undefined) delete value[key];
  }
  return value;
}
