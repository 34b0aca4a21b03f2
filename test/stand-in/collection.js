/** `foundry.utils.Collection`: a Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The id "${key}" does not exist in the collection.`);
    return super.get(key);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  find(test) {
    for (const entry of this.values()) if (test(entry)) return entry;
    return undefined;
  }
  filter(test) {
    return this.contents.filter(test);
  }
  some(test) {
    return this.contents.some(test);
  }
  map(transform) {
    return this.contents.map(transform);
  }
  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }
  forEach(visit) {
    for (const entry of this.values()) visit(entry);
  }
  toJSON() {
    return this.contents;
  }
}
