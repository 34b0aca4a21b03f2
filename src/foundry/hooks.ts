/** Listens to a hook of a game system, another module or a sheet class, which the type package does not know. */
export function onForeignHook<Args extends unknown[]>(name: string, listener: (...args: Args) => void): void {
  (Hooks.on as (name: string, listener: unknown) => number).call(Hooks, name, (...args: Args) => {
    // A listener that returned false would cancel what the host is doing.
    listener(...args);
  });
}

/** The hooks of Application V1 pass jQuery, and those of V2 an element. */
export type Markup = HTMLElement | { readonly 0: HTMLElement };

export const elementOf = (html: Markup): HTMLElement => ("nodeType" in html ? html : html[0]);
