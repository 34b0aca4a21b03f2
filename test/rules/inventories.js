import fc from "fast-check";
import { KIND_IDS } from "../../src/rules/gear/kinds.ts";
import { thing } from "./bearers.js";

export const rulesets = fc.constantFrom("bez", "bez-six", "onus", "onus", "stone", "bx", "itemSlots");

export const rarely = fc.nat(7).map((roll) => roll === 7);

/** The kinds whose cost depends on what else is carried. */
const TRICKY = ["backpack", "bow", "missile", "quiver", "clothes", "boots", "coin", "gear"];

export const stacks = fc.record({
  kind: fc.oneof(fc.constantFrom(...KIND_IDS), fc.constantFrom(...TRICKY)),
  count: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.nat(60)),
  cn: fc.constantFrom(0, 0.1, 1, 2.5, 20, 33, 150),
  magic: rarely,
  equipped: rarely,
  dropped: rarely,
  weightless: rarely,
  within: fc.option(fc.nat(5), { freq: 2 }),
});

/** `within` is the place in the list of the stack's container, so loops and missing containers happen. */
export const made = ({ kind, within, ...rest }, at) =>
  thing(kind, { ...rest, id: `at${at}`, containerId: within === null ? null : `at${within}` });

export const inventories = fc.array(stacks, { maxLength: 14, size: "max" }).map((list) => list.map(made));
