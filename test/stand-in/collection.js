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
    return this.contents.find(test);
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
