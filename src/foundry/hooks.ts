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

export interface Operation {
  readonly action: "create" | "update" | "delete";
  /** Only for an update. */
  readonly changes?: object;
  readonly options: unknown;
}

/** Listens to the creation, update and deletion of one kind of document, on every client. */
export function onDocuments<Document>(
  name: string,
  listener: (document: Document, operation: Operation) => void,
): void {
  onForeignHook(`update${name}`, (document: Document, changes: object, options: unknown) =>
    listener(document, { action: "update", changes, options }),
  );
  for (const action of ["create", "delete"] as const) {
    onForeignHook(`${action}${name}`, (document: Document, options: unknown) =>
      listener(document, { action, options }),
    );
  }
}
