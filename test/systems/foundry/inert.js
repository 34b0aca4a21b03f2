import { isPlain } from "../../stand-in/objects.js";

/** A class, function or namespace that does nothing: for the canvas and the windows that no test reaches. */
export function inert() {
  function Inert() {}
  Inert.prototype.bind = function () {
    return this;
  };
  const hollow = new Proxy(Inert, {
    get(target, key, receiver) {
      // A subclass has only what it declares.
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key, receiver);
      if (receiver !== hollow && /^[a-z_]/.test(key)) return undefined;
      target[key] = key === "implementation" ? hollow : inert();
      return target[key];
    },
  });
  return hollow;
}

/** A namespace in which whatever is missing, at any depth, is inert. */
export function lenient(namespace = {}) {
  const filled = {};
  return new Proxy(namespace, {
    get(target, key) {
      if (key in target && !isPlain(target[key])) return target[key];
      filled[key] ??= key in target ? lenient(target[key]) : inert();
      return filled[key];
    },
  });
}
