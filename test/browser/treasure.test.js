import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet, started } from "../harness/browser.js";
import { answer, button, lastNotice, openParty, press } from "./moves.js";

const SETTINGS = { "burthen.ruleset": "bez", "burthen.tierCards": "off", "burthen.firstRun": { done: true } };

const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();
const rowOf = (window, name) => textOf(window.locator("tr", { hasText: name }).first());
const lastCard = (page) => textOf(page.locator(".burthen-card").last());
const close = (window) => window.locator("[data-action=close]").click();

async function sitAs(page, user) {
  await Promise.all([page.waitForEvent("load"), page.locator("#practice-user").selectOption(user)]);
  await started(page);
  return openParty(page, "Treasure");
}

async function shareFrom(page, party, holder) {
  await press(party, "Share the load");
  const share = page.locator("#burthen-share");
  await share.getByLabel("Take from").selectOption({ label: holder });
  await quiet(page);
  await press(share, "Share it out");
}

async function choose(field, label) {
  await field.selectOption({ label });
  await quiet(field.page());
}

describeInBrowser("the sample world's chest", () => {
  it.each(["ose", "dnd5e"])("is found, carried, cached, fetched and settled on %s", async (system) => {
    const page = await openTable({ system, world: "sample", settings: SETTINGS });
    const [stash, give, dialog] = [".burthen-stash", ".burthen-give", "dialog"].map((name) => page.locator(name));
    let party = await openParty(page, "Treasure");
    await shareFrom(page, party, "Ogre's Chest");
    const gold = (text) => Number(/([\d,.]+) gp/.exec(text)[1].replaceAll(",", ""));
    const [carried, cached] = [gold(await textOf(party.getByText("of haul"))), gold(await rowOf(party, "Cache 1"))];
    expect([Math.round(carried + cached), cached > 0]).toEqual([5150, true]);
    expect(await lastCard(page)).toContain("Left in Cache 1:");

    await page.evaluate(() => Scene.create({ name: "The caves" }).then(Boolean));
    await button(party, "New stash").click();
    await answer(page, { Name: "<i>Niche</i>", Place: { label: "The caves" } }, "Make");
    await press(party, "Open <i>Niche</i>");
    await button(stash, "Deposit the haul").click();
    expect(await textOf(dialog)).toMatch(/<i>Niche<\/i> is in The caves, and .* in another scene/);
    await press(dialog, "Use it anyway");
    expect(await textOf(party)).toContain("The party carries no haul.");
    expect(gold(await rowOf(party, "Niche"))).toBe(carried);

    party = await sitAs(page, "player");
    expect(await party.getByRole("button", { name: /Settle|New stash|Edit/ }).count()).toBe(0);
    await press(party, "Open <i>Niche</i>");
    const mine = await page.evaluate(() => game.user.character.name);
    await press(stash, "Fetch Ruby");
    for (const [reply, isThere] of [
      ["Cancel", true],
      ["Use it anyway", false],
    ]) {
      await button(give, `Give to ${mine}`).click();
      await press(dialog, reply);
      expect((await textOf(stash)).includes("Ruby")).toBe(isThere);
    }
    expect(await lastCard(page)).toBe(`Handed over ${mine} fetched Ruby from <i>Niche</i>.`);

    party = await sitAs(page, "gm");
    await press(party, "Settle up");
    const settle = page.locator("#burthen-settle");
    expect(await textOf(settle)).toContain("Everything is kept back.");
    for (const name of [/Include Cache 1/, /Include <i>Niche/]) {
      await settle.getByLabel(name).check();
      await quiet(page);
    }
    await choose(settle.getByLabel("Who gets Jade Statue"), "Sold at this value");
    await choose(settle.getByLabel("Who gets Ruby"), "Pip Underbough");
    await choose(settle.getByLabel("Who gets Jewelled Necklace"), "Kept back");
    await settle.getByLabel("Share of Pip Underbough").fill("1/2");
    await settle.getByLabel("Share of Pip Underbough").blur();
    await quiet(page);
    await settle.getByLabel("Value of one Jade Statue").fill("a lot");
    await press(settle, "Settle up");
    expect(await lastNotice(page)).toContain("a lot");
    // Typed, and settled by the next click.
    await settle.getByLabel("Value of one Jade Statue").fill("2,250 gp");
    await press(settle, "Settle up");

    const receipt = await lastCard(page);
    expect(receipt).toMatch(/Pip Underbough took [^.]*Ruby[^.]*, worth 600 gp\./);
    expect(receipt.match(/worth 1,200 gp/g)).toHaveLength(3);
    expect(receipt).toContain("Kept back, and still in the haul: Jewelled Necklace. Total for experience: 4,200 gp.");
    expect([await settle.count(), gold(await rowOf(party, "Niche"))]).toEqual([0, 700]);
    await press(party, "Delete Cache 1");
    expect(await textOf(party)).not.toContain("Cache 1");
  });

  it("is out of the players' sight and reach once its cache is lost", async () => {
    const page = await openTable({ world: "sample", settings: SETTINGS });
    let party = await openParty(page, "Treasure");
    await shareFrom(page, party, "Ogre's Chest");
    await press(party, "Open Cache 1");
    await press(page.locator(".burthen-stash"), "Carry out the haul…");
    const share = page.locator("#burthen-share");
    expect(await textOf(share.getByLabel("Take from").locator("option:checked"))).toBe("Cache 1");
    for (const window of [share, page.locator(".burthen-stash")]) await close(window);

    await button(party, "Edit Cache 1").click();
    await answer(page, { Name: "The old cache", Lost: true }, "Save");
    expect(await rowOf(party, "old cache")).toMatch(/^The old cache Lost The road [\d,]+ cn [\d.]+ gp/);
    party = await sitAs(page, "player");
    expect(await rowOf(party, "old cache")).toBe("The old cache Lost The road");
  });
});
