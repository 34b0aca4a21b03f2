import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { catalogFile } from "../../src/tools/catalog-file";
import { readCatalog } from "../../src/tools/read-catalog";
import { scratchFolders } from "../tools/commands.js";

const folder = scratchFolders();
const TORCH = {
  id: "torch",
  name: "Torch",
  names: ["brand"],
  kind: "torch",
  cn: 20,
  burthen: "1/4",
  icon: "torch",
  description: "Burns for an hour.",
};
const FLARE = { ...TORCH, id: "flare", name: "Flare", names: [] };

function catalogOf(content) {
  const source = folder();
  writeFileSync(join(source, "light-sources.json"), typeof content === "string" ? content : JSON.stringify(content));
  return readCatalog(source);
}

describe("the catalog's source", () => {
  it.each([
    ["a bad id", { id: "Big Flare" }, '"Big Flare", id: an id is lower-case words'],
    ["a repeated id", { id: "torch" }, 'The id "torch" is used twice.'],
    ["a missing icon", { icon: "no-such-icon" }, '"flare", icon: game-icons has no icon "no-such-icon"'],
    ["a name claimed twice", { names: ["Brand"] }, 'The name "Brand" is claimed by both "torch" and "flare".'],
    ["a name claimed twice in other words", { name: " TORCHES " }, 'is claimed by both "torch" and "flare".'],
    ["an unknown kind", { kind: "firework" }, '"flare", kind: "firework" is not a kind'],
    ["a weight that is no amount", { cn: "heavy" }, '"flare", cn: "heavy" is not an amount'],
    ["a misspelt field", { quantiy: 6 }, '"flare", quantiy:'],
    ["a Burthen that its kind does not cost", { burthen: 1 }, "gives its Burthen as 1, but the kind torch gives ¼"],
    ["a Burthen on gear that goes by weight", { kind: "gear" }, "as ¼, but the kind gear gives weight"],
    ["a weight that BEz would overrule", { kind: "potion" }, "weighs 20 cn, but any potion weighs 10"],
  ])("is refused for %s", (_, fault, message) => {
    expect(() => catalogOf([TORCH, { ...FLARE, ...fault }])).toThrow(message);
  });

  it.each(["[{", "{}"])("is refused, by file name, when a file holds %s", (text) => {
    expect(() => catalogOf(text)).toThrow(/light-sources\.json/);
  });

  it("becomes rows for world items, with the Burthen in a description that stays text", () => {
    expect(catalogFile(catalogOf([{ ...TORCH, cn: "41/2", quantity: 6, description: "Pitch & <b>rag" }]))).toEqual([
      {
        id: "torch",
        name: "Torch",
        folder: "Light sources",
        img: "modules/burthen/styles/icons/items/torch.svg",
        description:
          "<p>Pitch &amp; &lt;b&gt;rag</p><p><strong>Burthen:</strong> ¼ each. <strong>Stones:</strong> ⅓ for 6. <strong>Weight:</strong> 20½ cn each.</p>",
        kind: "torch",
        cn: 20.5,
        quantity: 6,
        container: false,
      },
    ]);
  });
});
