/** Adds a value to the group under a key, which it starts if need be. `Map.groupBy` is newer than Node 20. */
export function addToGroup<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}
