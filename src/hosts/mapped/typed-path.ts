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

/** Whether a path was typed from the document down, and so is no shorthand. */
export const isWrittenOut = (typed: string): boolean =>
  /^(?:system|data|flags)\b/i.test(typed.replace(WRAPPING, "").replace(OWNER, ""));

/** The one of `known` that a tidy path means, given the shorthand of Simple Worldbuilding and Custom System Builder. */
export function knownPath(path: string, known: readonly string[]): string | undefined {
  if (known.includes(path)) return path;
  const key = path.replace(/^system\./, "");
  const meanings = [path, `system.attributes.${key}`, `system.props.${key}`].flatMap((full) => [full, `${full}.value`]);
  return meanings.map((meaning) => known.find((other) => other.toLowerCase() === meaning.toLowerCase())).find(Boolean);
}

/** Where a field of the GM's own making will be, on the two systems that have a fixed place for those. */
export function ownFieldPath(path: string, system: object): string {
  const key = path.replace(/^system\.?/, "");
  const [first = ""] = key.split(".");
  if (game.system.id === "custom-system-builder") return first in system ? path : `system.props.${key}`;
  if (game.system.id !== "worldbuilding" || (first !== "attributes" && first in system)) return path;
  return `system.attributes.${key.replace(/^attributes\.|\.value$/g, "")}.value`;
}
