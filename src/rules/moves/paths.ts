/** Reads and changes an item's stored data by dotted paths. */
import type { ItemSource } from "./move";

const isObject = (value: unknown): value is ItemSource => typeof value === "object" && value !== null;

export const getPath = (source: object, path: string): unknown =>
  path.split(".").reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), source);

/** Undefined removes the key. */
export function setPath(source: ItemSource, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length > 0) {
    if (!isObject(source[key]) && value !== undefined) source[key] = {};
    const inner = source[key];
    if (isObject(inner)) setPath(inner, rest.join("."), value);
  } else if (value === undefined) delete source[key];
  else source[key] = value;
}

/** A blank or unreadable quantity counts as 1. */
export function quantityIn(source: object, path: string | null): number {
  const count = Number((path && getPath(source, path)) ?? 1);
  return Number.isNaN(count) ? 1 : count;
}
