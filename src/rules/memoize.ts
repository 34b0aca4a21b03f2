/** Remembers a result for as long as its immutable argument lives. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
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

/** Several parts of one sum ask about the same two lists in a row. */
let compared: { a: readonly unknown[]; b: readonly unknown[]; found: readonly number[] } = { a: [], b: [], found: [] };

/** Where two immutable lists hold different elements, or only one of them holds any. */
export function differences(a: readonly unknown[], b: readonly unknown[]): readonly number[] {
  if (a === compared.a && b === compared.b) return compared.found;
  const found: number[] = [];
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  for (let at = 0; at < shorter; at++) if (a[at] !== b[at]) found.push(at);
  for (let at = shorter; at < longer; at++) found.push(at);
  compared = { a, b, found };
  return found;
}

/**
 * Maps a list of immutable elements. A list is mostly what it was the last time, and to see that an element has kept its
 * place is ten times quicker than to look it up.
 */
export function rememberedList<Key extends object, Value>(
  compute: (key: Key) => Value,
): (keys: readonly Key[]) => readonly Value[] {
  let [lastKeys, lastValues]: [readonly Key[], Value[]] = [[], []];
  return (keys) => {
    const values = lastValues.slice(0, keys.length);
    for (const at of differences(keys, lastKeys)) {
      const key = keys[at];
      if (key) values[at] = compute(key);
    }
    [lastKeys, lastValues] = [keys, values];
    return values;
  };
}

/** Works something out from those elements of such a list that matter to it, and again only when one comes or goes. */
export function rememberedFrom<Key extends object, Value>(
  matters: (key: Key) => boolean,
  compute: (keys: readonly Key[]) => Value,
): (keys: readonly Key[]) => Value {
  let [lastKeys, value]: [readonly Key[], Value] = [[], compute([])];
  const mattersAt = (keys: readonly Key[], at: number): boolean => keys[at] !== undefined && matters(keys[at]);
  return (keys) => {
    if (differences(keys, lastKeys).some((at) => mattersAt(keys, at) || mattersAt(lastKeys, at))) {
      value = compute(keys.filter(matters));
    }
    lastKeys = keys;
    return value;
  };
}

/** The very same elements, in the same order. */
export function sameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Keeps the last result for as long as it is asked for with the very same values, in the same order. */
export function rememberedLast<Given extends object, Value>(compute: (given: Given) => Value): (given: Given) => Value {
  let last: { readonly values: readonly unknown[]; readonly result: Value } | undefined;
  return (given) => {
    const values = Object.values(given);
    if (!last || !sameList(values, last.values)) last = { values, result: compute(given) };
    return last.result;
  };
}
