/** The libWrapper module, for wrappers only. `registered` lists what was wrapped. */
export function createLibWrapper({ globals }) {
  const registered = [];
  return {
    WRAPPER: "WRAPPER",
    registered,
    register(packageId, target, wrapper, type) {
      if (!globals.game.modules.get(packageId)?.active)
        throw new Error(`libWrapper: "${packageId}" is not an active package.`);
      if (type !== "WRAPPER") throw new Error("The stand-in's libWrapper takes only the type WRAPPER.");
      if (registered.some((entry) => entry.packageId === packageId && entry.target === target)) {
        throw new Error(`libWrapper: "${packageId}" has already wrapped "${target}".`);
      }
      const keys = target.replace(/\[["']([^"']+)["']\]/g, ".$1").split(".");
      const method = keys.pop();
      const holder = keys.reduce((object, key) => object?.[key], globals);
      const original = holder?.[method];
      if (typeof original !== "function") throw new Error(`libWrapper: cannot find "${target}".`);
      holder[method] = function (...args) {
        return wrapper.call(this, original.bind(this), ...args);
      };
      return registered.push({ packageId, target });
    },
  };
}
