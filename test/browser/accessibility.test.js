import { expect, it } from "vitest";
import { accessibilityFaults } from "../harness/axe.js";
import { describeInBrowser } from "../harness/browser.js";
import { faultsInWindows, openWindow, openWorld, WORLDS } from "./windows.js";

const CASES = ["dark", "light"].flatMap((theme) => [
  ...Object.keys(WORLDS).map((world) => ["gm", world, theme]),
  ["player", "slots", theme],
]);

describeInBrowser("an automatic check of accessibility", () => {
  it.each(CASES)(
    "finds nothing in the windows of the %s in the %s world, in the %s theme",
    async (user, world, theme) => {
      expect(await faultsInWindows(world, { theme, user }, accessibilityFaults)).toEqual({});
    },
    180_000,
  );

  it("would find a button with no name, and text that is too faint", async () => {
    const ledger = await openWindow(await openWorld("slots"), "the ledger");
    const planted = '<button type="button"></button><p style="opacity: 0.2">Faint</p>';
    await ledger
      .locator(".burthen-body")
      .evaluate((body, markup) => body.insertAdjacentHTML("afterbegin", markup), planted);
    expect((await accessibilityFaults(ledger)).map((fault) => fault.split(":")[0])).toEqual([
      "button-name",
      "color-contrast",
    ]);
  });
});
