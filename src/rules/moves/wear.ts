/** Putting things on, and remembering what was worn while it lies on the ground. */
import { KINDS, type Kind } from "../gear/kinds";
import { Refused } from "./refused";
import type { Shelf, Stack } from "./shelf";
import { markPath } from "./snapshot";

const SUITS: readonly Kind[] = ["light-armour", "medium-armour", "heavy-armour"];
const OTHER_WORN: readonly Kind[] = ["shield", "helmet", "hat", "cloak", "cold-clothes", "ring", "jewellery"];

/** Worn on the body, so one piece at a time. Weapons, ammunition and lights are equipped as a whole stack. */
export const isWornKind = (kind: Kind): boolean =>
  KINDS[kind].oneWorn === true || SUITS.includes(kind) || OTHER_WORN.includes(kind);

/** With two suits or two shields on, some systems count whichever comes first, and others add both to AC. */
const areRivals = (a: Kind, b: Kind): boolean => (a === "shield" ? b === a : SUITS.includes(a) && SUITS.includes(b));

const othersInUse = (shelf: Shelf, { id }: Stack): Stack[] =>
  [...shelf.stacks.values()].filter((other) => other.equipped && !other.down && other.id !== id);

/** Equips it, and takes off whatever is in its way. */
export function wear(shelf: Shelf, stack: Stack): void {
  const wearing = stack.wearing();
  if (!wearing) throw new Refused("move.notWearable", { name: stack.name });
  for (const other of othersInUse(shelf, stack)) {
    const inTheWay = wearing.needs ? other.wearing() : null;
    if (areRivals(stack.kind, other.kind)) shelf.unequip(other);
    else if (inTheWay && inTheWay.fills === wearing.needs) {
      if (inTheWay.makesRoom) shelf.set(other, inTheWay.makesRoom.path, inTheWay.makesRoom.value);
      else shelf.unequip(other);
    }
  }
  shelf.equip(stack);
}

/** Unequips what is being set down. The mark keeps the stored value, which on a mapped system may be a word. */
export function noteWorn(shelf: Shelf, stack: Stack): void {
  const { equipped } = shelf.layout;
  if (!equipped || (stack.down && !stack.equipped)) return;
  const rivals = [...shelf.places.values()].flatMap(({ thing }) =>
    stack.equipped && thing.equipped && thing.id !== stack.id && areRivals(stack.kind, thing.kind) ? thing.id : [],
  );
  shelf.set(stack, markPath("wasWorn"), stack.equipped ? shelf.get(stack.id, equipped) : undefined);
  shelf.set(stack, markPath("wornWith"), rivals.join(" ") || undefined);
  shelf.unequip(stack);
}

/** Equips it if it was equipped when it was set down, unless another suit or shield has been put on since. */
export function wearAgain(shelf: Shelf, stack: Stack): void {
  const stored = shelf.mark(stack.id, "wasWorn");
  if (!stored) return;
  const wornWith = String(shelf.mark(stack.id, "wornWith") ?? "").split(" ");
  const isReplacement = ({ id, kind }: Stack) => areRivals(stack.kind, kind) && !wornWith.includes(id);
  if (!othersInUse(shelf, stack).some(isReplacement)) shelf.equip(stack, stored);
}
