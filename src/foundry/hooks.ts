/** The two ways to react to Foundry and other packages: hooks, and wrapped methods. */
import { MODULE_ID } from "./module";

/** Listens to a hook whose arguments the type package does not describe. A package's own hooks have a dot in their names. */
export function onForeignHook<Args extends unknown[]>(
  name: Hooks.HookName | `${string}.${string}`,
  listener: (...args: Args) => void,
): void {
  (Hooks.on as (name: string, listener: unknown) => number).call(Hooks, name, (...args: Args) => {
    // A listener that returned false would cancel what the host is doing.
    listener(...args);
  });
}

/** The hooks of Application V1 pass jQuery, and those of V2 an element. */
export type Markup = HTMLElement | { readonly 0: HTMLElement };

export const elementOf = (html: Markup): HTMLElement => ("nodeType" in html ? html : html[0]);

export interface Operation {
  readonly action: "create" | "update" | "delete";
  /** Only for an update. */
  readonly changes?: object;
  readonly options: unknown;
}

/** Listens to the creation, update and deletion of one kind of document, on every client. */
export function onDocuments<Name extends foundry.abstract.Document.Type>(
  name: Name,
  listener: (document: foundry.abstract.Document.ImplementationFor<Name>, operation: Operation) => void,
): void {
  type Document = Parameters<typeof listener>[0];
  onForeignHook(`update${name}`, (document: Document, changes: object, options: unknown) =>
    listener(document, { action: "update", changes, options }),
  );
  for (const action of ["create", "delete"] as const) {
    onForeignHook(`${action}${name}`, (document: Document, options: unknown) =>
      listener(document, { action, options }),
    );
  }
}

/** Gets the original, bound to the same `this`, and then the call's own arguments. It must call the original. */
export type Wrapper = (this: never, original: never, ...args: never[]) => unknown;

type Method = (...args: unknown[]) => unknown;

declare const libWrapper: { register(id: string, target: string, wrapper: Wrapper, type: "WRAPPER"): unknown };

/** Wraps the method at a path from `game` or `CONFIG`, such as `a.b["c.d"].e`. False if there is none. */
export function wrapMethod(path: string, wrapper: Wrapper): boolean {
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
