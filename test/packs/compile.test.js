import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { packs } from "../../module.json";
import { readPack, writePack } from "../../src/tools/compendiums";
import { readCatalog } from "../../src/tools/read-catalog";
import { copyOfBuild, scratchFolders } from "../tools/commands.js";

const folder = scratchFolders();
const entries = readCatalog();
let built;
beforeAll(async () => {
  built = await copyOfBuild(folder());
});

describe.each(packs.filter(({ type }) => type === "Item"))("the built pack $name", ({ path, system }) => {
  let items;
  let folders;
  beforeAll(async () => {
    const documents = await readPack(join(built, path));
    items = documents.filter(({ _key }) => _key.startsWith("!items!"));
    folders = new Map(documents.filter((document) => !items.includes(document)).map(({ _id, name }) => [_id, name]));
  });

  it("has every entry in a folder, flagged with its id and nothing else, and stating its Burthen", () => {
    expect(items).toHaveLength(entries.length);
    for (const { id, name } of entries) {
      const item = items.find((candidate) => candidate.name === name);
      expect(item.flags).toEqual({ burthen: { entry: id } });
      expect(item._id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(item._stats.systemId).toBe(system);
      expect(folders.has(item.folder)).toBe(true);
      expect(JSON.stringify(item.system.description ?? item.system.notes)).toMatch(
        /Burthen:<\/strong> (\d|[¼½]|by weight)/,
      );
    }
  });

  it("keeps the ids that worlds link to", () => {
    const sword = items.find(({ flags }) => flags.burthen.entry === "sword");
    expect([sword._id, sword.folder, folders.get(sword.folder)]).toEqual([
      "6083132e63251c0c",
      "36978ef0e0b5538f",
      "Weapons",
    ]);
  });
});

it("the built journal has the rules, a page to a section, under ids that stay", async () => {
  const [{ _id, pages }] = await readPack(join(built, "packs/rules"));
  expect([_id, pages[2]._id]).toEqual(["8f2dd02bfe26b202", "375ad61f0c620022"]);
  expect(pages.map(({ name }) => name)).toEqual([
    "Whose rules these are",
    "Under every ruleset",
    "BEz",
    "Onus",
    "What things cost under Onus",
    "Fatigue under Onus",
    "Stone",
    "B/X",
    "Item slots",
    "The game system's own rule",
    "On the road",
  ]);
  expect(pages[2].text.content).toMatch(/<td>STR 13–15<\/td>\s*<td>440<\/td>/);
});

describe("a pack that does not extract to what went in", () => {
  const rope = { _id: "aaaaaaaaaaaaaaaa", _key: "!items!aaaaaaaaaaaaaaaa", name: "Rope", effects: [] };

  it.each([
    ["is dropped for having no key", { _key: undefined }],
    ["has a weight that cannot be stored", { system: { weight: Number.NaN } }],
  ])("fails the build when an item %s", async (_, fault) => {
    const pole = { _id: "bbbbbbbbbbbbbbbb", _key: "!items!bbbbbbbbbbbbbbbb", name: "Pole", effects: [], ...fault };
    await expect(writePack(join(folder(), "gear"), [rope, pole])).rejects.toThrow(
      'The pack gear does not extract to what went in: "Pole".',
    );
  });
});
