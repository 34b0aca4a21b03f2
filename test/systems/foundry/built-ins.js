// What Foundry adds to JavaScript's own classes, and what a browser has and Node 20 lacks.
import { isSame } from "../../stand-in/objects.js";

function add(target, members) {
  for (const [name, value] of Object.entries(members)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

/** A set's method that answers as the array of its members does. */
const throughArray = (name, finish = (result) => result) =>
  function (...args) {
    return finish([...this][name](...args));
  };
const toSet = (members) => new Set(members);

add(Math, { clamp: (value, least, most) => Math.min(most, Math.max(value, least)) });
add(Number, {
  isNumeric: (value) => !Array.isArray(value) && ![null, ""].includes(value) && !Number.isNaN(Number(value)),
});
add(Number.prototype, {
  toNearest(interval = 1, method = "round") {
    return Number((Math[method](this / interval) * interval).toFixed(8));
  },
  between(a, b) {
    return this >= Math.min(a, b) && this <= Math.max(a, b);
  },
  signedString() {
    return `${this < 0 ? "" : "+"}${this}`;
  },
  paddedString(digits) {
    return String(this).padStart(digits, "0");
  },
  ordinalString() {
    const suffixes = { one: "st", two: "nd", few: "rd", other: "th" };
    return this + suffixes[new Intl.PluralRules("en", { type: "ordinal" }).select(this)];
  },
});
add(String.prototype, {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
  titleCase() {
    return this.toLowerCase().replace(/(^| )./g, (start) => start.toUpperCase());
  },
  compare(other) {
    return Number(this > other) - Number(this < other);
  },
  slugify({ replacement = "-", strict = false } = {}) {
    const slug = this.trim()
      .toLowerCase()
      .replace(/[\s-]+/g, replacement);
    return strict ? slug.replace(/[^\w-]/g, "") : slug;
  },
});
add(Array, { fromRange: (length, first = 0) => Array.from({ length }, (_, index) => first + index) });
add(Array.prototype, {
  filterJoin(separator) {
    return this.filter(Boolean).join(separator);
  },
  partition(test) {
    return [this.filter((entry) => !test(entry)), this.filter(test)];
  },
  findSplice(test, ...replacement) {
    const index = this.findIndex(test);
    return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
  },
  equals(other) {
    return isSame(this, other);
  },
});
add(Set.prototype, {
  ...Object.fromEntries(["every", "some", "find", "reduce"].map((name) => [name, throughArray(name)])),
  map: throughArray("map", toSet),
  filter: throughArray("filter", toSet),
  toObject: throughArray("slice"),
  first: throughArray("shift"),
  union(other) {
    return new Set([...this, ...other]);
  },
  intersection(other) {
    return this.filter((member) => other.has(member));
  },
  difference(other) {
    return this.filter((member) => !other.has(member));
  },
  intersects(other) {
    return this.some((member) => other.has(member));
  },
  isSubsetOf(other) {
    return this.every((member) => other.has(member));
  },
});
add(Object, {
  groupBy(members, keyOf) {
    const groups = Object.create(null);
    for (const member of members) groups[keyOf(member)] = [...(groups[keyOf(member)] ?? []), member];
    return groups;
  },
});
add(RegExp, { escape: (text) => text.replace(/[-/\\^$*+?.()|[\]{}]/g, "\\$&") });
add(Promise, {
  withResolvers() {
    const resolvers = {};
    resolvers.promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
    return resolvers;
  },
});

const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
add(iteratorPrototype, {
  ...Object.fromEntries(["every", "some", "find", "reduce", "forEach"].map((name) => [name, throughArray(name)])),
  ...Object.fromEntries(
    ["map", "filter", "flatMap"].map((name) => [name, throughArray(name, (result) => result.values())]),
  ),
  toArray: throughArray("slice"),
});
