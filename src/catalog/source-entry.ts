/** A catalog entry as `packs/catalog` has it. Only the build reads all of it. */
import * as v from "valibot";
import { readAmount } from "../rules/fields";
import { KIND_IDS } from "../rules/gear/kinds";

const text = v.pipe(v.string(), v.nonEmpty());

const amount = v.pipe(
  v.union([v.number(), v.string()]),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const read = readAmount(dataset.value);
    if ("amount" in read) return read.amount;
    addIssue({ message: `"${dataset.value}" is not an amount such as 2, 0.5 or "1/3"` });
    return NEVER;
  }),
);

const WEAPON = v.strictObject({
  damage: v.pipe(v.string(), v.regex(/^\d+d\d+$/, "damage is dice, such as 1d8")),
  damageType: v.picklist(["bludgeoning", "piercing", "slashing"]),
  use: v.picklist(["melee", "missile", "both"]),
  twoHanded: v.optional(v.boolean(), false),
  range: v.optional(v.strictTuple([v.number(), v.number(), v.number()])),
});

export const SOURCE_ENTRY = v.strictObject({
  id: v.pipe(
    v.string(),
    v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "an id is lower-case words and digits, joined by hyphens"),
  ),
  name: text,
  names: v.array(text),
  kind: v.picklist(KIND_IDS, ({ received }) => `${received} is not a kind`),
  cn: amount,
  burthen: v.union([v.literal("weight"), amount]),
  icon: text,
  description: text,
  quantity: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
  gp: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  weapon: v.optional(WEAPON),
  /** Ascending, as in B/X, where no armour is 10. A shield's is what it adds. */
  armour: v.optional(v.strictObject({ ac: v.pipe(v.number(), v.integer()) })),
  container: v.optional(v.boolean(), false),
  /** In cn. */
  holds: v.optional(v.pipe(v.number(), v.gtValue(0))),
  weightless: v.optional(v.boolean()),
  /** The most cn that a weightless bag weighs with its contents, if they add to it at all. */
  heaviest: v.optional(v.pipe(v.number(), v.gtValue(0))),
  dnd5e: v.optional(v.strictObject({ baseItem: text })),
});

export type Weapon = v.InferOutput<typeof WEAPON>;
export type SourceEntry = v.InferOutput<typeof SOURCE_ENTRY> & { readonly folder: string };
