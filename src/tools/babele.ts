/** The catalog's names in other languages, as the files that the Babele module reads. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import type { SourceEntry } from "../catalog/source-entry";
import { SYSTEMS } from "./compendiums";
import { folderName } from "./read-catalog";

const SOURCE = "packs/translations";

const NAMES_BY_ID = v.record(v.string(), v.string());
const TRANSLATION = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictObject({ label: v.string(), folders: NAMES_BY_ID, entries: NAMES_BY_ID }),
);

type Translation = v.InferOutput<typeof TRANSLATION>;

/** By Foundry's code for the language. */
export const readTranslations = (): Record<string, Translation> =>
  Object.fromEntries(
    readdirSync(SOURCE).map((file) => [
      basename(file, ".json"),
      v.parse(TRANSLATION, readFileSync(join(SOURCE, file), "utf8")),
    ]),
  );

/** Babele finds a folder or an item by its English name. */
const babeleFile = ({ label, folders, entries: names }: Translation, entries: readonly SourceEntry[]): string =>
  JSON.stringify({
    label,
    folders: Object.fromEntries(Object.entries(folders).map(([id, name]) => [folderName(id), name])),
    entries: Object.fromEntries(entries.map(({ id, name }) => [name, { name: names[id] }])),
  });

/** By their paths in the module. Babele wants a file for each pack, named after it. */
export const babeleFiles = (entries: readonly SourceEntry[]): Record<string, string> =>
  Object.fromEntries(
    Object.entries(readTranslations()).flatMap(([language, translation]) =>
      SYSTEMS.map(({ id }) => [`babele/${language}/burthen.catalog-${id}.json`, babeleFile(translation, entries)]),
    ),
  );
