/** Remembers a result for as long as its immutable argument lives. */
export function remembered<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = compute(key);
      known.set(key, value);
    }
    return value;
  };
}

/**
 * Maps a list with a function that is `remembered`. A list is mostly what it was the last time, and to see that an
 * element has kept its place is ten times quicker than to look it up.
 */
export function rememberedList<Key extends object, Value>(
  compute: (key: Key) => Value,
): (keys: readonly Key[]) => readonly Value[] {
  let [lastKeys, lastValues]: [readonly Key[], Value[]] = [[], []];
  return (keys) => {
    lastValues = keys.map((key, at) => (key === lastKeys[at] && lastValues[at]) || compute(key));
    lastKeys = keys;
    return lastValues;
  };
}

/** The very same elements, in the same order. */
export function sameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
