import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { choose, ELF, openLedger, seat, tile } from "./moves.js";
import { faultsInWindows, WINDOWS } from "./windows.js";

const onus = (options) => openTable({ settings: { "burthen.ruleset": "onus" }, ...options });

/** Runs in the page. Presses keys on each kind of control, before and after a redraw, and says which reached Foundry. */
async function leakedKeys(root) {
  const app = foundry.applications.instances.get(root.id);
  const faults = new Set(app && !root.contains(document.activeElement) ? ["it opens without the focus"] : []);
  function pressOnFocused(when) {
    const target = document.activeElement;
    for (const code of ["Delete", "PageUp", "Digit1"])
      target.dispatchEvent(new KeyboardEvent("keydown", { key: code, code, bubbles: true }));
    if (table.client.firedBindings.splice(0).length > 0) faults.add(`${when}: ${target.outerHTML.slice(0, 100)}`);
  }
  const tried = new Set();
  const kindOf = ({ localName, type, role, id }) => [localName, type, role, Boolean(id)].join();
  for (let at = 0; at < root.querySelectorAll("*").length + 1; at += 1) {
    const control = [root, ...root.querySelectorAll("*")][at];
    control.focus();
    if (document.activeElement !== control) continue;
    pressOnFocused("as opened");
    // Our dialogs are never drawn again.
    if (!app || root.localName === "dialog" || tried.has(kindOf(control))) continue;
    tried.add(kindOf(control));
    await app.render();
    pressOnFocused("after a redraw");
  }
  return [...faults];
}

describeInBrowser("Foundry's keys", () => {
  it("hear nothing that is pressed in any of our windows, and Escape closes only the one in hand", async () => {
    async function check(window) {
      const page = window.page();
      const faults = await window.evaluate(leakedKeys);
      if (!(await window.evaluate((root) => root.matches(".application")))) return faults;
      const id = await window.evaluate((root) => {
        root.querySelector(".window-content").focus();
        return root.id;
      });
      await page.keyboard.press("Escape");
      await quiet(page);
      const after = await page.evaluate((shown) => {
        const asks = document.querySelector("dialog.burthen:focus-within");
        return { stays: Boolean(document.getElementById(shown) && !asks), fired: table.client.firedBindings.splice(0) };
      }, id);
      return [...faults, ...after.fired, ...(after.stays ? ["Escape leaves it open"] : [])];
    }
    const elsewhere = Object.keys(WINDOWS).filter((name) => WINDOWS[name].worlds?.join() === "weights");
    expect(await faultsInWindows("slots", {}, check)).toEqual({});
    expect(await faultsInWindows("weights", {}, check, elsewhere)).toEqual({});
  }, 180_000);

  it("leave the selected token alone while a thing in the ledger has the focus, whatever has changed", async () => {
    const page = await onus();
    const ledger = await openLedger(page, ELF);
    const tokens = () => page.evaluate(() => canvas.scene.tokens.size);
    async function pressDelete() {
      await quiet(page);
      await page.keyboard.press("Delete");
      await quiet(page);
      return tokens();
    }
    const before = await tokens();
    await page.evaluate(() => canvas.tokens.controlled.push(canvas.tokens.placeables.at(-1)));
    await tile(ledger, "Potion of Healing").focus();
    await page.evaluate((elf) => game.actors.getName(elf).items.getName("Chainmail").delete().then(Boolean), ELF);
    const afterChange = await pressDelete();
    await tile(ledger, "Potion of Healing").click();
    await ledger.locator("[data-does=keep]").click();
    const afterKeep = await pressDelete();
    await page.evaluate(() => document.activeElement.blur());
    const onTheMap = await pressDelete();
    expect({ afterChange, afterKeep, onTheMap }).toEqual({
      afterChange: before,
      afterKeep: before,
      onTheMap: before - 1,
    });
  });

  it("pause the game when Space is pressed in a ledger just opened, and the focus follows the work", async () => {
    const page = await onus({ world: "empty" });
    const name = await seat(page, ({ character, container, item, weapon }) =>
      character({ str: 10, coins: 300, items: [container(), weapon(), item({ name: "Rations", quantity: 14 })] }),
    );
    const ledger = await openLedger(page, name);
    const state = () => page.evaluate(() => ({ writes: table.server.writes.length, paused: Boolean(game.paused) }));
    const { writes } = await state();
    await page.keyboard.press("Space");
    await quiet(page);
    expect(await state()).toEqual({ writes, paused: true });
    expect(await ledger.locator("[data-action=pack]").count()).toBe(1);

    await choose(ledger, "Sword", "Give to…");
    await page.locator(".burthen-give :focus").waitFor();
    await page.keyboard.press("Escape");
    await tile(ledger, "Sword").and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Escape");
    await ledger.waitFor({ state: "detached" });
  });
});
