/** Copied along with a path from a formula, a template or a macro: `@str`, `${str}$`, `{{system.str}}`, `"system.str"`. */
const WRAPPING = /[\s\u200b@${}"'`“”‘’\]]/g;
const OWNER = /^(?:(?:token|this|actor|item|document)\.)+/i;
/** Before Foundry 10 it was `data`, and `data.data` in a macro. */
const SYSTEM = /^(?:(?:system|data)(?:\.|$))+/i;

/** A path as people type it, made into one from the document. Blank stays blank. */
export function tidyPath(typed: string): string {
  const steps = typed.replace(WRAPPING, "").split(/[.[]/).filter(Boolean);
  const path = steps.join(".").replace(OWNER, "");
  if (path === "" || path.startsWith("flags.")) return path;
  return `system.${path.replace(SYSTEM, "")}`.replace(/\.$/, "");
}

/** The module writes to these paths, so none may lead out of the document's data or name one of Foundry's operators. */
export const isDataPath = (path: string): boolean =>
  !path.split(".").some((step) => /^(?:__proto__|constructor|prototype|parent)$|^[-=]=/.test(step));

/** The one of `known` that a path means, given the shorthand of Simple Worldbuilding and Custom System Builder. */
export function resolvePath(typed: string, known: readonly string[]): string {
  const path = tidyPath(typed);
  if (path === "" || known.includes(path)) return path;
  const key = path.replace(/^system\./, "");
  const meanings = [path, `system.attributes.${key}`, `system.props.${key}`].flatMap((full) => [full, `${full}.value`]);
  const found = meanings.map((meaning) => known.find((other) => other.toLowerCase() === meaning.toLowerCase()));
  return found.find(Boolean) ?? path;
}
