import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";

async function turnToList(page) {
  await page.getByRole("button", { name: "Review gear" }).click();
  await page.getByRole("tab", { name: "Name list" }).click();
}

async function openList(rules) {
  const settings = { "burthen.ruleset": "onus", ...(rules && { "burthen.names": { rules } }) };
  const page = await openTable({ system: "ose", world: "empty", settings });
  await page.evaluate(() => game.settings.sheet.render(true));
  await turnToList(page);
  const list = page.locator("#burthen-review");
  const click = async (name) => {
    await list.getByRole("button", { name, exact: true }).click();
    await quiet(page);
  };
  return {
    page,
    list,
    click,
    cell: (field, row) => list.getByLabel(`${field}, row ${row}`, { exact: true }),
    saved: () => page.evaluate(() => game.settings.get("burthen", "names").rules),
    async choose(text, name = "names.json") {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click("Import")]);
      await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    },
  };
}

const file = (rules) => JSON.stringify({ burthen: "names", format: 1, rules });

describeInBrowser("the GM's name list", () => {
  it("rates a party's gear in another language as soon as it is saved", async () => {
    const { page, cell, click, saved } = await openList();
    const load = () => page.evaluate(() => game.modules.get("burthen").api.assess(game.actors.contents[0]).load);
    await page.evaluate(() => {
      const { character, item } = table.model.build;
      return Actor.create(character({ items: [item({ name: "Fackel (6)" }), item({ name: "Épée" })] }));
    });
    expect(await load()).toBe(0);

    await cell("Name", 1).fill(" Fackel ");
    await cell("Kind", 1).selectOption("Torch");
    await click("Add a name");
    await page.keyboard.type("epee");
    await cell("Burthen each", 2).fill("1 1/2");
    await click("Add a name");
    await page.keyboard.press("Enter");
    await quiet(page);
    expect(await load()).toBe(0);
    await click("Save");
    expect(await saved()).toEqual([
      { name: "Fackel", kind: "torch" },
      { name: "epee", burthen: "1 1/2" },
    ]);
    expect(await load()).toBe(3);
  });

  it("names a repeated name and a bad amount, and loses nothing that was typed", async () => {
    const first = { name: "<img src=x onerror=alert(1)>", kind: "torch" };
    const { list, cell, click, saved } = await openList([first]);
    await click("Add a name");
    await cell("Name", 2).fill("<IMG src=x onerror=alert(1)>");
    await cell("cn each", 2).fill("heavy");
    await click("Save");
    const faults = await list.getByRole("alert").innerText();
    expect(faults).toContain("Row 2: “<IMG src=x onerror=alert(1)>” is the same name as “<img src=x");
    expect(faults).toContain("“heavy” is not an amount");
    expect([await cell("cn each", 2).inputValue(), await saved()]).toEqual(["heavy", [first]]);

    await cell("cn each", 2).fill("12");
    await click("Remove row 1");
    expect(await list.getByRole("alert").count()).toBe(0);
    await click("Save");
    expect(await saved()).toEqual([{ name: "<IMG src=x onerror=alert(1)>", cn: "12" }]);
  });

  it("exports what is typed, and imports it into another world beside what is there", async () => {
    const from = await openList([{ name: "Seil", kind: "rope" }]);
    await from.cell("cn each", 1).fill("50");
    const [download] = await Promise.all([from.page.waitForEvent("download"), from.click("Export")]);

    const { page, cell, click, choose, saved } = await openList();
    await cell("Name", 1).fill("Beil");
    await cell("cn each", 1).fill("30");
    for (const added of [1, 0]) {
      await choose(readFileSync(await download.path()), download.suggestedFilename());
      await page.getByText(`Names added from burthen-names.csv: ${added}.`).waitFor();
    }
    await click("Save");
    expect(await saved()).toEqual([
      { name: "Beil", cn: "30" },
      { name: "Seil", kind: "rope", cn: "50" },
    ]);
  });

  it("refuses a file that is too large or is something else, and keeps the rows", async () => {
    const { page, cell, choose } = await openList();
    await cell("Name", 1).fill("Beil");
    for (const [text, reason] of [
      [" ".repeat(10 * 1024 * 1024 + 1), "larger than 10 MB"],
      ["name,kind", "cannot be read as JSON"],
      ['{"rules": [\n{"name": "Seil", "kind": "rope",}]}', "(line 2 column 33)"],
      [Buffer.from(file([{ name: "Goldmünze", kind: "coin" }]), "latin1"), "is not saved as UTF-8"],
      ['{"burthen":"mapping"}', "is not a Burthen name list"],
      ['{"burthen":"names","format":2}', "newer release"],
      [file([{ name: "Seil", kind: "rope" }, null]), "entry 2 must have a name and a kind"],
      [file([{ name: "Seil", kind: "cord" }]), 'the kind of entry 1 cannot be "cord"'],
      [file([{ name: "Seil", kind: "rope", burden: 2 }]), "entry 1 has a field “burden”"],
    ]) {
      await choose(text);
      await page.getByText(reason).waitFor();
    }
    expect([await cell("Name", 1).inputValue(), await cell("Name", 2).count()]).toEqual(["Beil", 0]);
  });

  it("asks before it closes with unsaved rows, and only then", async () => {
    const { page, list, cell, saved } = await openList([{ name: "Seil", kind: "rope" }]);
    const close = () => list.locator('[data-action="close"]').click();
    await cell("cn each", 1).fill("50");
    await close();
    await page.getByRole("button", { name: "Keep editing" }).click();
    expect(await cell("cn each", 1).inputValue()).toBe("50");
    await close();
    await page.getByRole("button", { name: "Discard" }).click();
    await list.waitFor({ state: "detached" });
    expect(await saved()).toEqual([{ name: "Seil", kind: "rope" }]);

    await turnToList(page);
    await close();
    await list.waitFor({ state: "detached" });
  });

  it("keeps what was typed while the GM answers a guess, and saves both", async () => {
    const { page, list, cell, click, saved } = await openList([{ name: "Seil", kind: "rope" }]);
    await cell("cn each", 1).fill("60");
    await page.evaluate(() => {
      const { character, item } = table.model.build;
      return Actor.create(character({ items: [item({ name: "Gizmo", cn: 0 })] }));
    });
    await list.getByRole("tab", { name: "Guesses" }).click();
    await click("Gizmo: 2 Burthen each");
    await list.getByRole("tab", { name: "Name list (not saved)" }).click();
    await click("Save");
    expect(await saved()).toEqual([
      { name: "Seil", kind: "rope", cn: "60" },
      { name: "Gizmo", burthen: "2", only: "unweighed" },
    ]);
  });

  it("shows a long list a page at a time, and turns to a fault", async () => {
    const rules = Array.from({ length: 5000 }, (_, at) => ({ name: `Relic no${at}`, kind: " Ring", cn: at }));
    rules[250].cn = -1;
    const { list, cell, click, choose, saved } = await openList();
    await choose(file(rules));
    await list.getByText("Rows 201 to 300 of 5,000").waitFor();
    await cell("cn each", 251).fill("7");
    await click("Later rows");
    await click("Save");
    const kept = await saved();
    expect([kept.length, kept[250]]).toEqual([5000, { name: "Relic no250", kind: "ring", cn: "7" }]);
  });
});
