import axe from "axe-core";
import { expect, it } from "vitest";
import { describeInBrowser } from "../harness/browser.js";
import { faultsInWindows, openWindow, openWorld, WORLDS } from "./windows.js";

/** What axe-core finds in one window, by its usual rules: WCAG's levels A and AA, and its own best practices. */
async function faultsOf(window) {
  const page = window.page();
  if (await page.evaluate(() => !globalThis.axe)) await page.addScriptTag({ content: axe.source });
  return window.evaluate(async (root) => {
    // The title bar is Foundry's.
    const content = root.querySelector(".window-content") ?? root;
    const { violations } = await globalThis.axe.run(content, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
}

const CASES = ["dark", "light"].flatMap((theme) => [
  ...Object.keys(WORLDS).map((world) => ["gm", world, theme]),
  ["player", "slots", theme],
]);

describeInBrowser("an automatic check of accessibility", () => {
  it.each(CASES)(
    "finds nothing in the windows of the %s in the %s world, in the %s theme",
    async (user, world, theme) => {
      expect(await faultsInWindows(world, { theme, user }, faultsOf)).toEqual({});
    },
    180_000,
  );

  it("would find a button with no name, and text that is too faint", async () => {
    const ledger = await openWindow(await openWorld("slots"), "the ledger");
    const planted = '<button type="button"></button><p style="opacity: 0.2">Faint</p>';
    await ledger
      .locator(".burthen-body")
      .evaluate((body, markup) => body.insertAdjacentHTML("afterbegin", markup), planted);
    expect((await faultsOf(ledger)).map((fault) => fault.split(":")[0])).toEqual(["button-name", "color-contrast"]);
  });
});
