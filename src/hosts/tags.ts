import type { Kind } from "../rules/gear/kinds";

const KIND_BY_TAG = new Map<string, Kind>([
  ["coin", "coin"],
  ["gem", "gem"],
  ["currency", "coin"],
  ["food", "food"],
  ["ration", "food"],
  ["oil", "oil"],
  ["potion", "potion"],
  ["scroll", "scroll"],
]);

const MAGIC_TAGS = ["magic", "magical", "enchanted", "cursed"];

/** Users type their own tags, in any case and number. */
const tidy = (tag: unknown): string => String(tag).trim().toLowerCase().replace(/s$/, "");

export const kindByTags = (tags: readonly unknown[]): Kind | undefined =>
  tags.map((tag) => KIND_BY_TAG.get(tidy(tag))).find(Boolean);

export const isTaggedTwoHanded = (tags: readonly unknown[]): boolean =>
  tags.some((tag) => /^(?:two|2)[ -]?h(?:anded)?$/.test(tidy(tag)));

export const isTaggedMagic = (tags: readonly unknown[]): boolean => tags.some((tag) => MAGIC_TAGS.includes(tidy(tag)));
