import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { readAmount } from "../../src/rules/gear/amount";
import { KIND_IDS } from "../../src/rules/gear/kinds";
import { Refusal } from "../../src/tools/refusal";
import { catalogFaults } from "./catalog-faults";
import { hasIcon } from "./item-icons";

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

const ENTRY = v.strictObject({
  id: v.pipe(
    v.string(),
    v.regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "an id is lower-case words and digits, joined by hyphens"),
  ),
  name: text,
  names: v.array(text),
  kind: v.picklist(KIND_IDS, ({ received }) => `${received} is not a kind`),
  cn: amount,
  burthen: v.union([v.literal("weight"), amount]),
  icon: v.pipe(
    v.string(),
    v.check(hasIcon, ({ input }) => `game-icons has no icon "${input}"`),
  ),
  description: text,
  quantity: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1)), 1),
  gp: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  weapon: v.optional(WEAPON),
  /** Ascending, as in B/X, where no armour is 10. A shield's is what it adds. */
  armour: v.optional(v.strictObject({ ac: v.pipe(v.number(), v.integer()) })),
  container: v.optional(v.boolean(), false),
  dnd5e: v.optional(v.strictObject({ baseItem: text })),
});

const FILE = v.pipe(v.string(), v.parseJson(), v.array(v.record(v.string(), v.unknown())));

export type Weapon = v.InferOutput<typeof WEAPON>;
export type Entry = v.InferOutput<typeof ENTRY> & { readonly folder: string };

/** `magic-items` as "Magic items". */
export const folderName = (folder: string): string => folder.replaceAll("-", " ").replace(/^./, (c) => c.toUpperCase());

/** Every entry in the catalog's source. Refuses a faulty catalog, and lists all that is wrong with it. */
export function readCatalog(source = "packs/catalog"): Entry[] {
  const entries: Entry[] = [];
  const faults: string[] = [];
  for (const file of readdirSync(source).sort()) {
    const rows = v.safeParse(FILE, readFileSync(join(source, file), "utf8"));
    if (!rows.success) throw new Refusal(`${file} is not a list of catalog entries. ${rows.issues[0].message}`);
    for (const row of rows.output) {
      const { success, output, issues } = v.safeParse(ENTRY, row);
      if (success) entries.push({ ...output, folder: basename(file, ".json") });
      else faults.push(...issues.map((issue) => `${file}, "${row.id}", ${v.getDotPath(issue)}: ${issue.message}`));
    }
  }
  faults.push(...catalogFaults(entries));
  if (faults.length) throw new Refusal(["The catalog cannot be built:", ...faults].join("\n  "));
  return entries;
}
