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
      const keys = [...target.matchAll(/\[["'](.+?)["']\]|[^.[]+/g)].map(([plain, quoted]) => quoted ?? plain);
      const method = keys.pop();
      const holder = keys.reduce((object, key) => object?.[key], globals);
      const original = holder?.[method];
      if (typeof original !== "function") throw new Error(`libWrapper: cannot find "${target}".`);
      holder[method] = function (...args) {
        let chained = false;
        const wrapped = (...passed) => {
          chained = true;
          return original.apply(this, passed);
        };
        const result = wrapper.call(this, wrapped, ...args);
        if (!chained) throw new Error(`libWrapper: the WRAPPER of "${target}" did not call the original.`);
        return result;
      };
      return registered.push({ packageId, target });
    },
  };
}
