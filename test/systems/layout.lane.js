import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, it } from "vitest";
import { closeSharedChromium, skipsBrowserTests } from "../harness/chromium.js";
import { play, TABLES } from "../hosts/contract/play.js";
import { opened, rootOf } from "../stand-in/systems/forms.js";
import { faultsOf } from "./layout/faults.js";
import { markupOf, pageFor, show } from "./layout/page.js";

const [BAR, PANEL, MARK] = [".burthen-sheet-bar", ".burthen-item-panel", "[data-burthen-set-down]"];

afterAll(closeSharedChromium);

describe.skipIf(skipsBrowserTests()).each(inject("systems"))("$id in Chromium", (system) => {
  // A system's markup and styles are the same on each generation.
  const table = TABLES.findLast(({ model }) => model.id === system.id);
  let page;
  beforeAll(async () => {
    page = await pageFor(system);
    return () => page.close();
  });

  /** The faults of these parts of a document's sheet, in both themes. Each part must be there. */
  async function faultsOn(game, document, name, selectors) {
    const markup = markupOf(rootOf(await game.settled(opened(document.sheet))));
    const faults = [];
    for (const theme of ["light", "dark"]) {
      await show(page, { markup, system, theme, selector: selectors[0] });
      for (const selector of selectors.toReversed()) {
        // A sheet may list a thing on other tabs too.
        const parts = await page.locator(selector).filter({ visible: true }).all();
        const found = parts.length > 0 ? [] : ["It is not shown."];
        for (const part of parts) found.push(...(await faultsOf(part)));
        faults.push(...found.map((fault) => `${name}, ${theme}, ${selector}: ${fault}`));
      }
      if (!inject("pictures")) continue;
      const path = join(inject("pictures"), `${system.id}-${name}-${theme}.png`);
      await page.screenshot({ path, clip: await page.locator("body > *").boundingBox() });
    }
    return faults;
  }

  const catalog = (pattern) => table.packs().catalog.filter(({ flags }) => pattern.test(flags.burthen.entry));

  it("shows the load bar and the marks whole and readable", async () => {
    const game = await play(table, "onus");
    const gear = catalog(/^(rope|backpack|dagger|shield)$/);
    const actor = await game.character({ tier: "overloaded", items: gear });
    for (const { name } of gear) await game.settled(game.gm.api.setDown(actor.items.getName(name)));
    expect(await faultsOn(game, actor, "character", [BAR, MARK])).toEqual([]);
  });

  it("shows the item panel whole and readable for each type of gear", async () => {
    const game = await play(table, "onus");
    const types = new Map(table.packs().catalog.map((source) => [source.type, source]));
    const actor = await game.character({ items: [...types.values()] });
    const faults = [];
    for (const { name, type } of types.values())
      faults.push(...(await faultsOn(game, actor.items.getName(name), type, [PANEL])));
    expect(faults).toEqual([]);
  });
});
