/** Caches a result for as long as its immutable argument lives. Only for speed: never rely on a result's identity. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) {
      value = compute(key);
      cache.set(key, value);
    }
    return value;
  };
}

/** Takes the comparison of each field of two values, so that leaving a field out is a compile error. */
export function allFieldsMatch<Value>(matches: Readonly<Record<keyof Value, boolean>>): boolean {
  for (const field in matches) if (!matches[field]) return false;
  return true;
}

/** Identical elements, in the same order. */
export const sameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((element, index) => element === b[index]);

/** For plain objects, arrays and fractions. */
export function deepEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length && entries.every(([key, value]) => deepEqual(value, Reflect.get(b, key)))
  );
}
