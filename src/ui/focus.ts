/** Foundry 14 can detach a window into a page of its own, so the focus need not be on `document`. */
function pages(): Document[] {
  const windows = [...foundry.applications.instances.values()];
  return [...new Set([document, ...windows.flatMap(({ element }) => element?.ownerDocument ?? [])])];
}

/** The control that has the focus. By id, since its window may be drawn again before the focus comes back. */
export const focusedId = (): string => pages().findLast((page) => page.hasFocus())?.activeElement?.id ?? "";

export const elementWithId = (id: string): HTMLElement | undefined =>
  pages().flatMap((page) => page.getElementById(id) ?? [])[0];
