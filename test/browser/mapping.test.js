import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { WORLDBUILDING } from "../hosts/mappings.js";
import { chooseRuleset, readToken } from "./moves.js";

const MAUD = "Maud Tarrow";

async function openWindow(page, name, id) {
  await page.evaluate(() => game.settings.sheet.render(true));
  await page.getByRole("button", { name, exact: true }).click();
  await page.evaluate(() => game.settings.sheet.close());
  return page.locator(id);
}

const openMapping = (page) => openWindow(page, "System mapping", "#burthen-mapping");
const settings = { "burthen.ruleset": "bez", "burthen.firstRun": { done: true } };

describeInBrowser("Simple Worldbuilding through a mapping made in the window", () => {
  it.each([13, 14])("slows and weakens its character on %i", async (core) => {
    const page = await openTable({ system: "worldbuilding", core, settings });
    expect(await readToken(page, MAUD)).toEqual({ icons: [], speed: "30", ac: "14" });

    const window = await openMapping(page);
    await window.getByLabel("Try it on").selectOption({ label: MAUD });
    await window.getByLabel("Strength", { exact: true }).fill(" @abilities.str");
    await window.getByText("Finds 12", { exact: true }).waitFor();
    // Straight from the box to the button, as a person would.
    await window.getByRole("button", { name: "Save", exact: true }).click();
    await window.waitFor({ state: "detached" });
    await quiet(page);
    expect(await readToken(page, MAUD)).toEqual({ icons: ["light"], speed: "22.5", ac: "14" });

    await chooseRuleset(page, "onus");
    expect(await readToken(page, MAUD)).toEqual({ icons: ["straining"], speed: "15", ac: "12" });
  });

  it("takes a second save by keyboard, and carries it through a file", async () => {
    const mapping = { ...WORLDBUILDING, weightUnit: "cn", saves: ["system.attributes.init.value"] };
    const page = await openTable({ system: "worldbuilding", settings: { ...settings, "burthen.mapping": mapping } });
    const window = await openMapping(page);
    await window.locator("summary", { hasText: "Saves and checks" }).press("Enter");
    await window.getByRole("button", { name: "Add another path for Saves" }).press("Enter");
    await window.locator('[data-field="saves"]:focus').waitFor();
    await page.keyboard.type("luck");
    await window.getByText("Finds 9", { exact: true }).waitFor();

    const press = (name) => window.getByRole("button", { name }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), press("Export")]);
    const buffer = readFileSync(await download.path());
    const saves = ["system.attributes.init.value", "system.attributes.luck.value"];
    expect(JSON.parse(buffer).mapping).toMatchObject({ ...mapping, saves });

    await window.getByLabel("Weights are in").selectOption("Stone");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Import")]);
    await chooser.setFiles({ name: "ours.json", mimeType: "application/json", buffer });
    await page.getByRole("button", { name: "Discard" }).click();
    await window.getByText("The mapping in ours.json is filled in.").waitFor();
    expect(await window.getByLabel("Weights are in").inputValue()).toBe("cn");
  });

  it("makes the catalog's items, each with an icon that loads", async () => {
    const page = await openTable({ system: "worldbuilding", settings });
    await (await openMapping(page)).getByRole("button", { name: "Save and create the items" }).click();
    await page.getByText("Catalog items made").waitFor();
    const loaded = await page.evaluate(() => Promise.all(game.items.map(async ({ img }) => (await fetch(img)).ok)));
    expect(loaded.length).toBeGreaterThan(150);
    expect(loaded).not.toContain(false);
  });
});

describeInBrowser("Check this world", () => {
  it("runs from the settings, and copies a report with the versions", async () => {
    const page = await openTable({ system: "ose", core: 14, settings });
    const window = await openWindow(page, "Check this world", "#burthen-check-world");
    await window.getByRole("button", { name: "Run the check" }).click();
    await window.getByText("Everything passed.").waitFor();
    await window.getByRole("button", { name: "Copy the report" }).click();
    const report = await page.evaluate(() => table.client.copied.at(-1));
    expect(report).toMatch(/Foundry 14\.\d+ · ose 2\.2\.2 · Burthen \d+\.\d+\.\d+/);
    expect(report).toContain("- [Passed] Light load at 800 cn: The icon shows. Speed: 30′.");
    expect(await page.evaluate(() => game.actors.some(({ flags }) => flags.burthen?.trial))).toBe(false);
  });
});
