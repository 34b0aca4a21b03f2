import { beforeAll, describe, expect, it } from "vitest";
import { grammarOf } from "../../src/catalog/grammar";
import { OTHER_LANGUAGES } from "../../src/catalog/languages";
import { compileNames } from "../../src/catalog/name-list";
import { KINDS } from "../../src/rules/gear/kinds";
import { babeleFiles, readTranslations } from "../../src/tools/babele";
import { readCatalog } from "../../src/tools/read-catalog";
import { createWorld } from "../harness/world.js";
import { createAppraiser } from "../survey/appraiser.js";

const entries = readCatalog();
/** A wound or a curse is known by its mark, and in no language by its name. */
const gear = entries.filter(({ kind }) => !KINDS[kind].burden);

let appraiser;
beforeAll(async () => {
  appraiser = await createAppraiser("ose");
});

describe.each(Object.entries(readTranslations()))("the catalog in the language %s", (code, translation) => {
  it("has a name for every entry and folder", () => {
    expect(Object.keys(translation.entries).sort()).toEqual(entries.map(({ id }) => id).sort());
    expect(Object.keys(translation.folders).sort()).toEqual([...new Set(entries.map(({ folder }) => folder))].sort());
  });

  it("is read back as the same entries, by the names alone", async () => {
    const { default: language } = await OTHER_LANGUAGES[code.slice(0, 2)]();
    const names = compileNames([], grammarOf(language));
    const misread = gear.flatMap(({ id }) => {
      const name = translation.entries[id];
      const { entry, count } = appraiser.rate(appraiser.build.item({ name, cn: 0 }), names);
      return entry === id && count === 1 ? [] : `${name}: ${count} of ${entry}, not ${id}`;
    });
    expect(misread).toEqual([]);
  });
});

it("Babele is told where the names are, and finds each by its English one", async () => {
  const registered = [];
  const { gm } = await createWorld({ system: "ose" });
  gm.Hooks.callAll("babele.init", { register: (place) => registered.push(place) });
  expect(registered.map(({ lang }) => lang).sort()).toEqual(Object.keys(readTranslations()).sort());

  const { module, dir } = registered.find(({ lang }) => lang === "de");
  const file = JSON.parse(babeleFiles(entries)[`${dir}/${module}.catalog-ose.json`]);
  expect({ item: file.entries["Chain mail"], folder: file.folders.Armour }).toEqual({
    item: { name: "Kettenpanzer" },
    folder: "Rüstungen",
  });
});
