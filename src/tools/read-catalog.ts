/** Reads and validates the JSON files in packs/catalog. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { nameKey } from "../catalog/parse-name";
import { SOURCE_ENTRY, type SourceEntry } from "../catalog/source-entry";
import { showAmount } from "../foundry/amount";
import { CommandError } from "./command";
import { hasIcon } from "./icons";
import { defaultRulebook, listedCost } from "./listed-cost";

function* repeatedIds(entries: readonly SourceEntry[]): Generator<string> {
  const seen = new Set<string>();
  for (const { id } of entries) {
    if (seen.has(id)) yield `The id "${id}" is used twice.`;
    seen.add(id);
  }
}

function* sharedNames(entries: readonly SourceEntry[]): Generator<string> {
  const owners = new Map<string, string>();
  for (const { id, name, names } of entries) {
    for (const claim of [name, ...names]) {
      const owner = owners.get(nameKey(claim)) ?? id;
      if (owner !== id) yield `The name "${claim}" is claimed by both "${owner}" and "${id}".`;
      owners.set(nameKey(claim), owner);
    }
  }
}

/** Descriptions print an entry's own values, but items are priced by kind, so the two must agree. */
function* wrongValues({ id, kind, burthen, cn }: SourceEntry): Generator<string> {
  const [cost, weight] = [listedCost(defaultRulebook("onus"), kind), listedCost(defaultRulebook("bez"), kind)];
  const due = cost ? showAmount(cost) : "weight";
  const stated = burthen === "weight" ? burthen : showAmount(burthen);
  if (stated !== due) yield `"${id}" gives its Burthen as ${stated}, but the kind ${kind} gives ${due}.`;
  if (weight && !weight.equals(cn)) yield `"${id}" weighs ${showAmount(cn)} cn, but any ${kind} weighs ${weight}.`;
}

/** The errors that the schema cannot catch. */
const catalogErrors = (entries: readonly SourceEntry[]): string[] => [
  ...repeatedIds(entries),
  ...sharedNames(entries),
  ...entries.flatMap((entry) => [...wrongValues(entry)]),
];

const ENTRY = v.strictObject({
  ...SOURCE_ENTRY.entries,
  icon: v.pipe(
    v.string(),
    v.check(hasIcon, ({ input }) => `game-icons has no icon "${input}"`),
  ),
});

const FILE = v.pipe(v.string(), v.parseJson(), v.array(v.record(v.string(), v.unknown())));

/** `magic-items` as "Magic items". */
export const folderName = (folder: string): string => folder.replaceAll("-", " ").replace(/^./, (c) => c.toUpperCase());

/** Throws a list of every error if the catalog is invalid. */
export function readCatalog(source = "packs/catalog"): SourceEntry[] {
  const entries: SourceEntry[] = [];
  const faults: string[] = [];
  for (const file of readdirSync(source).sort()) {
    const rows = v.safeParse(FILE, readFileSync(join(source, file), "utf8"));
    if (!rows.success) throw new CommandError(`${file} is not a list of catalog entries. ${rows.issues[0].message}`);
    for (const row of rows.output) {
      const { success, output, issues } = v.safeParse(ENTRY, row);
      if (success) entries.push({ ...output, folder: basename(file, ".json") });
      else faults.push(...issues.map((issue) => `${file}, "${row.id}", ${v.getDotPath(issue)}: ${issue.message}`));
    }
  }
  faults.push(...catalogErrors(entries));
  if (faults.length) throw new CommandError(["The catalog cannot be built:", ...faults].join("\n  "));
  return entries;
}
