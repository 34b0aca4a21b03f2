import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { ELF, lastNotice, openLedger, seat, section, tile } from "./moves.js";

const under = (ruleset, options) => openTable({ settings: { "burthen.ruleset": ruleset }, ...options });
const headline = (ledger) => ledger.locator(".burthen-headline").innerText();
const heading = (ledger, name) => section(ledger, name).locator(".burthen-heading");

/** Picks a thing up with the mouse and holds it over a place. Gives what the ledger says would come of it. */
async function hold(thing, place) {
  const page = thing.page();
  await thing.hover();
  const { x, y } = await thing.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 4, y + 4, { steps: 2 });
  for (const _move of [1, 2]) await place.hover();
  await quiet(page);
  return (await page.locator(".burthen-foreseen p").allInnerTexts()).join("\n");
}

async function letGo(page) {
  await page.mouse.up();
  await quiet(page);
}

async function drag(thing, place) {
  await hold(thing, place);
  await letGo(thing.page());
}

/** Something on the page that is dragged as a compendium's row or a sheet's is, with Foundry's drag data. */
async function source(page, uuid) {
  await page.evaluate(
    (data) => {
      document.getElementById("source")?.remove();
      const row = Object.assign(document.createElement("p"), { id: "source", draggable: true, textContent: "Item" });
      row.style.cssText = "position: fixed; top: 0; z-index: 999; padding: 2em";
      row.ondragstart = (event) => {
        event.dataTransfer.setData("text/plain", JSON.stringify(data));
        event.stopPropagation();
      };
      document.body.append(row);
    },
    { type: "Item", uuid },
  );
  return page.locator("#source");
}

const uuidOf = (page, actor, item) =>
  page.evaluate(([actor, item]) => game.actors.getName(actor).items.getName(item).uuid, [actor, item]);

describeInBrowser("dragging in the ledger", () => {
  it("moves a thing between the backpack, the ground and the person, and tells the tier first", async () => {
    const page = await under("onus", { user: "player" });
    const ledger = await openLedger(page, ELF);
    expect(await hold(tile(ledger, "Rope"), heading(ledger, "Backpack")), "where it is already").toBe("");
    await letGo(page);
    expect(await hold(tile(ledger, "Rope"), heading(ledger, "On the ground"))).toBe(
      `${ELF} would be: Encumbered · about 12¾ Burthen · 105′ (35′)`,
    );
    await letGo(page);
    expect(await headline(ledger)).toMatch(/Encumbered\s+about 12¾/);
    await drag(tile(ledger, "Rope"), heading(ledger, "On the person"));
    expect(await section(ledger, "On the person").innerText()).toContain("Rope");
    await drag(tile(ledger, "Rope"), tile(ledger, "Backpack"));
    expect(await section(ledger, "Backpack").innerText()).toContain("Rope");
  });

  it("takes armour off and puts it on, by the Kit tab's sections and by the bar at the top", async () => {
    const page = await under("bez", { user: "player", world: "empty" });
    const name = await seat(page, ({ character, armour }) => character({ items: [armour({ name: "Mail" })] }));
    const ledger = await openLedger(page, name);
    const atTheTop = (label) => ledger.locator(".burthen-takers > div", { hasText: label });
    const isWorn = async () => (await section(ledger, "Worn and in hand").innerText()).includes("Mail");
    const worn = {};
    for (const [place, target] of Object.entries({
      carried: heading(ledger, "Carried"),
      worn: heading(ledger, "Worn and in hand"),
      takeOff: atTheTop("Take off"),
      wear: atTheTop("Wear"),
    })) {
      await drag(tile(ledger, "Mail"), target);
      worn[place] = await isWorn();
    }
    expect(worn).toEqual({ carried: false, worn: true, takeOff: false, wear: true });
  });

  it("carries Foundry's drag data, is not redrawn meanwhile, and gives to another member", async () => {
    const page = await under("onus", { user: "player" });
    const ledger = await openLedger(page, ELF);
    await page.evaluate(() =>
      addEventListener("dragstart", (event) => (table.data = event.dataTransfer.getData("text/plain"))),
    );
    expect(await hold(tile(ledger, "Sword"), ledger.locator("[data-taker]", { hasText: "Pip" }))).toMatch(
      /Maerwen Ashgrove would be: Unburdened.*\nPip Underbough would be: Unburdened · \d/,
    );
    expect(JSON.parse(await page.evaluate(() => table.data))).toEqual({
      type: "Item",
      uuid: await uuidOf(page, ELF, "Sword"),
    });
    await page.evaluate(
      (name) => table.gm.game.actors.getName(name).items.getName("Shield").delete().then(Boolean),
      ELF,
    );
    await quiet(page);
    expect(await tile(ledger, "Shield").count()).toBe(1);
    await letGo(page);
    expect([await tile(ledger, "Shield").count(), await tile(ledger, "Sword").count()]).toEqual([0, 0]);
    expect(await uuidOf(page, "Pip Underbough", "Sword")).toContain(".Item.");
    expect(await ledger.locator("[data-taker]").count()).toBe(0);
  });

  it("hands a thing over when it is dropped on another member's sheet, which makes no copy", async () => {
    const page = await under("onus");
    const ledger = await openLedger(page, ELF);
    // A sheet asks the hook first, and copies the item unless a listener says no.
    await page.evaluate(() => {
      const sheet = Object.assign(document.createElement("p"), { id: "sheet", textContent: "Sheet" });
      sheet.style.cssText = "position: fixed; top: 0; z-index: 999; padding: 2em";
      sheet.ondragover = (event) => event.preventDefault();
      sheet.ondrop = ({ dataTransfer }) => {
        const [pip, data] = [game.actors.getName("Pip Underbough"), JSON.parse(dataTransfer.getData("text/plain"))];
        table.copies = Hooks.call("dropActorSheetData", pip, pip.sheet, data);
      };
      document.body.append(sheet);
    });
    await drag(tile(ledger, "Sword"), page.locator("#sheet"));
    const result = await page.evaluate(() => ({
      copies: table.copies,
      pipHasIt: Boolean(game.actors.getName("Pip Underbough").items.getName("Sword")),
    }));
    expect({ ...result, left: await tile(ledger, "Sword").count() }).toEqual({
      copies: false,
      pipHasIt: true,
      left: 0,
    });
  });

  it("takes in a copy from a compendium, and refuses a spell and what is not the player's to give", async () => {
    const page = await under("onus", { user: "player" });
    const ledger = await openLedger(page, ELF);
    const lantern = await page.evaluate(
      () =>
        game.packs.find(({ documentName }) => documentName === "Item").index.find(({ name }) => name === "Lantern")
          .uuid,
    );
    expect(await hold(await source(page, lantern), heading(ledger, "Backpack"))).toContain("Straining · about 14¾");
    await letGo(page);
    expect(await section(ledger, "Backpack").innerText()).toContain("Lantern");

    await drag(await source(page, await uuidOf(page, ELF, "Web")), heading(ledger, "Backpack"));
    expect(await lastNotice(page)).toContain("Web is not gear");
    await drag(await source(page, await uuidOf(page, "Pip Underbough", "GP")), heading(ledger, "Backpack"));
    expect([await lastNotice(page), await headline(ledger)]).toEqual([
      expect.stringContaining("owner of Pip Underbough"),
      expect.stringContaining("14¾"),
    ]);
  });

  it("hands over what comes from another sheet, and puts a purse's coins in a container", async () => {
    const page = await under("bez", { system: "dnd5e", world: "empty" });
    const name = await seat(page, ({ character, container }) => character({ coins: 70, items: [container()] }));
    await seat(page, ({ character, item }) => character({ name: "Hob", items: [item({ name: "Anvil", cn: 300 })] }));
    const ledger = await openLedger(page, name);
    await drag(await source(page, await uuidOf(page, "Hob", "Anvil")), tile(ledger, "Backpack"));
    await drag(tile(ledger, "Gold pieces"), tile(ledger, "Backpack"));
    expect(await section(ledger, "Backpack").innerText()).toMatch(/Anvil.*Gold pieces\s+× 70/s);
    const left = (name) => [
      game.actors.getName(name).system.currency.gp,
      !!game.actors.getName("Hob").items.getName("Anvil"),
    ];
    expect(await page.evaluate(left, name)).toEqual([0, false]);
  });
});
