import { expect, it } from "vitest";
import { describeInBrowser, openTable } from "../harness/browser.js";
import { answer, ELF, openParty, press, pressFor, readToken, showTab } from "./moves.js";

const settings = { "burthen.ruleset": "bez" };
const [FIGHTER, MULE] = ["Brannoc the Tall", "Thistle the Mule"];
const names = (party) => party.locator("[data-action=ledger]").allInnerTexts();
const row = (party, name) => party.getByRole("row").filter({ hasText: name });

describeInBrowser("the party window", () => {
  it("says who sets the pace, until they ride", async () => {
    const page = await openTable({ settings });
    const party = await openParty(page);
    expect(await names(party)).toEqual([ELF, "Pip Underbough", "Sister Odile", FIGHTER]);
    expect(await party.innerText()).toContain(`The party cannot move, held up by ${FIGHTER}.`);
    expect(await row(party, ELF).innerText()).toMatch(/Heavy load\s+1,010 of 1,320 cn\s+60′ \(20′\)/);
    await pressFor(party, FIGHTER, "Rides…");
    await answer(page, { Mount: { label: "A mount that has no sheet" } }, "Save");
    expect(await party.innerText()).toContain(`The party moves at 60′ (20′), set by ${ELF} and Sister Odile.`);
  });

  it("lets the GM add a mule, give it limits, and take it out again", async () => {
    const page = await openTable({ settings });
    const party = await openParty(page);
    await party.getByLabel("Choose another actor…").selectOption({ label: MULE });
    await press(party, "Add to the party");
    expect(await row(party, MULE).innerText()).toContain("Strength is missing");
    await pressFor(party, MULE, "Tracking and carrier…");
    await answer(page, { Carrier: { label: "Mule (3,000 / 6,000 cn)" } }, "Save");
    expect(await row(party, MULE).innerText()).toMatch(/Carrier.*0 of 6,000 cn/s);

    await pressFor(party, MULE, "Tracking and carrier…");
    await answer(page, { "Full speed up to (cn)": "2 500", "Half speed up to (cn)": "100" }, "Save");
    expect(await page.getByRole("alert").innerText()).toContain("cannot be below the full-speed limit");
    await answer(page, { "Half speed up to (cn)": "5000" }, "Save");
    expect(await row(party, MULE).innerHTML()).toContain("2,500");
    await pressFor(party, MULE, "Take out of the party");
    expect(await names(party)).not.toContain(MULE);
  });

  it("lets the GM exempt somebody", async () => {
    const page = await openTable({ settings });
    const party = await openParty(page);
    await pressFor(party, ELF, "Tracking and carrier…");
    await answer(page, { Tracked: false }, "Save");
    expect(await readToken(page, ELF)).toMatchObject({ icons: [], speed: "120′ (40′)" });
    expect(await names(party)).not.toContain(ELF);
  });

  it("shows a player only the loads that they may observe, and none of the GM's controls", async () => {
    const page = await openTable({ user: "player", settings: { "burthen.ruleset": "onus" } });
    const party = await openParty(page);
    expect(await names(party)).toEqual([ELF, "Pip Underbough"]);
    expect(await party.innerText()).toContain("The party moves at 60′ (20′)");
    expect(await party.evaluate(({ innerHTML }) => innerHTML)).not.toContain("Thistle");
    expect(await row(party, FIGHTER).innerText()).toMatch(/Straining\s+60′ \(20′\)/);
    await press(party, `Actions for ${ELF}`);
    expect(await party.getByRole("group").getByRole("button").allInnerTexts()).toEqual(["Rides…", "Carried by…"]);
    await showTab(party, "Travel");
    expect(await party.innerText()).toContain("Halted");
    expect(await party.getByRole("tabpanel").locator("button, select:enabled").count()).toBe(0);
    await showTab(party, "Members");
    await press(party, ELF);
    expect(await page.locator(".burthen-ledger .window-title").innerText()).toBe(`Ledger: ${ELF}`);
  });
});
