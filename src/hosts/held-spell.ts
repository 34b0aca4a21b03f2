import type { Spell } from "../rules/gear/things";

/** A spell that weighs, from a level and a number of castings as stored. Null for a cantrip or with none left. */
export function heldSpell(item: Item.Implementation, storedLevel: unknown, storedCastings: unknown): Spell | null {
  const level = Math.floor(Number(storedLevel));
  const castings = Math.floor(Number(storedCastings));
  const weighs = level >= 1 && castings >= 1 && Number.isSafeInteger(level + castings);
  return weighs ? { id: item.id ?? "", name: item.name, level, castings } : null;
}
