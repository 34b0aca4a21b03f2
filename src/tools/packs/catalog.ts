import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { type Entry, SOURCE_ENTRY } from "../../catalog/source";
import { Refusal } from "../refusal";
import { catalogFaults } from "./catalog-faults";
import { hasIcon } from "./item-icons";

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
