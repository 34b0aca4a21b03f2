import { MODULE_ID } from "./module";

/** Gets the original, bound to the same `this`, and then the call's own arguments. It must call the original. */
export type Wrapper = (this: never, original: never, ...args: never[]) => unknown;

type Method = (...args: unknown[]) => unknown;

declare const libWrapper: { register(id: string, target: string, wrapper: Wrapper, type: "WRAPPER"): unknown };

/** Wraps the method at a path from `game` or `CONFIG`, such as `a.b["c.d"].e`. False if there is none. */
export function wrap(path: string, wrapper: Wrapper): boolean {
  const steps = [...path.matchAll(/\["([^"]+)"\]|([^.[]+)/g)].map(([, quoted, plain]) => quoted ?? plain ?? "");
  const name = steps.pop() ?? "";
  const owner = steps.reduce<unknown>((holder, step) => (holder as Record<string, unknown>)?.[step], { game, CONFIG });
  const methods = owner as Record<string, Method> | undefined;
  const original = methods?.[name];
  if (!methods || typeof original !== "function") return false;

  if (typeof libWrapper !== "undefined" && game.modules.get("lib-wrapper")?.active) {
    libWrapper.register(MODULE_ID, path, wrapper, "WRAPPER");
  } else {
    methods[name] = function (this: unknown, ...args) {
      return (wrapper as Method).call(this, original.bind(this), ...args);
    };
  }
  return true;
}
