import { expect, it } from "vitest";
import { describeInBrowser, openTable, quiet } from "../harness/browser.js";
import { twoTracks } from "../harness/own-ruleset.js";
import { openLedger, readToken, seat } from "./moves.js";

describeInBrowser("two tracks", () => {
  it("let a player stow a sword by dragging it from one grid to the other, and draw it again", async () => {
    const settings = {
      "burthen.ruleset": "custom",
      "burthen.customRuleset": { format: 1, ruleset: twoTracks().ruleset },
    };
    const page = await openTable({ system: "ose", world: "empty", user: "player", settings });
    const name = await seat(page, ({ character, weapon, armour }) => {
      const worn = ["medium", "shield"].map((weightClass) => armour({ weightClass, equipped: true }));
      return character({
        str: 12,
        items: [...worn, ...["melee", "missile"].map((use) => weapon({ use, equipped: true }))],
      });
    });
    await openLedger(page, name);
    const ledger = page.locator(".burthen-ledger");

    async function dragSwordTo(track) {
      await ledger.locator('[aria-haspopup][aria-label*="Sword"]').dragTo(ledger.getByRole("group", { name: track }));
      await quiet(page);
      return {
        load: await ledger.locator(".burthen-headline strong").last().innerText(),
        icons: (await readToken(page, name)).icons,
      };
    }

    expect(await dragSwordTo("Packed")).toEqual({ load: "Equipped 3 of 3 · Packed 1 of 12 slots", icons: [] });
    expect(await dragSwordTo("Equipped")).toEqual({ load: "Equipped 4 of 3 · Packed 0 of 12 slots", icons: ["heavy"] });
  });
});
