import { expect, it } from "vitest";
import { accessibilityFaults } from "../harness/axe.js";
import { describeInBrowser, quiet } from "../harness/browser.js";
import { faultsInWindows, openWindow, openWorld, WINDOWS, WORLDS } from "./windows.js";

const language = "made-up";

/** Runs in the page. What a reader of the made-up language would find wrong with the words of one window. */
function wordFaults(root, verbatim) {
  const { actors, users, scenes, system } = game;
  const named = [...actors, ...actors.contents.flatMap(({ items }) => items.contents), ...users, ...scenes];
  const names = [...named.map(({ name }) => name), system.title, system.id, "und", "oder"];
  names.sort((a, b) => b.length - a.length);

  // A chat card's text is cut up by empty spans.
  const whole = root.cloneNode(true);
  for (const cut of whole.querySelectorAll("span:empty")) if (!cut.hasAttributes()) cut.remove();
  whole.normalize();

  const texts = [whole, ...whole.querySelectorAll("*")].flatMap((element) => {
    // The frame's buttons are Foundry's.
    if (element.closest(`.window-header button, datalist, ${verbatim ?? "style"}`)) return [];
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data);
    const spoken = ["aria-label", "aria-valuetext", "data-tooltip-text", "placeholder", "title", "alt", "label"];
    return [...own, ...spoken.map((name) => element.getAttribute(name) ?? "")].map((text) => text.trim());
  });

  function faultIn(text) {
    const ours = names.reduce((rest, name) => rest.replaceAll(name, ""), text);
    if (/[a-z]{2}/i.test(ours)) return "not translated";
    if (/\d\.(?!\d{3}(?!\d))\d|(?<![\d,])\d{4}/.test(ours.replace(/\d+(\.\d+){2}/g, ""))) return "an English number";
    let outermost = text;
    while (outermost.includes("«")) outermost = outermost.replace(/«[^«»]*(»|$)/g, "§");
    // Only the members of a list may stand side by side, and a name may be one.
    const isMember = (part) => part === "§" || names.includes(part);
    const masked = names
      .filter((name) => name.includes(", "))
      .reduce((rest, name) => rest.replaceAll(name, "§"), outermost);
    return outermost.includes("§") && !masked.split(/, | und | oder /).every(isMember) && "glued together";
  }
  return [...new Set(texts)].filter(faultIn).map((text) => `${faultIn(text)}: ${text}`);
}

/** Runs in the page. The text that reaches out of its button, its cell or its window. */
function clippedText(root) {
  const confines = (element) =>
    element === root || element.matches("button, td, th") || getComputedStyle(element).overflowX !== "visible";
  const clipped = new Set();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    // A tile's name and a slot's tier end in an ellipsis on purpose.
    if (
      !data.trim() ||
      !parentElement.checkVisibility() ||
      parentElement.closest(".window-header, .burthen-spoken, select, .burthen-called, .burthen-slot")
    )
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const text = range.getBoundingClientRect();
    for (let box = parentElement; text.width > 0 && root.contains(box); box = box.parentElement) {
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const tooTall = box.matches("button") && (text.top < top - 3 || text.bottom > bottom + 3);
      if (confines(box) && (text.left < left - 1 || text.right > right + 1 || tooTall)) clipped.add(data.trim());
    }
  }
  return [...clipped].map((text) => `clipped: ${text}`);
}

async function faultsOf(window, { verbatim } = {}) {
  return [...(await window.evaluate(wordFaults, verbatim)), ...(await window.evaluate(clippedText))];
}

describeInBrowser("in the translations with the longest words", () => {
  it.each(["de", "pl"].flatMap((code) => Object.keys(WORLDS).map((world) => [world, code])))(
    "every window in the %s world fits in the language %s, and passes the check of accessibility",
    async (world, code) => {
      const check = async (window) => [...(await window.evaluate(clippedText)), ...(await accessibilityFaults(window))];
      expect(await faultsInWindows(world, { language: code, user: "gm" }, check)).toEqual({});
    },
    180_000,
  );
});

describeInBrowser("in a language with long words and a decimal comma", () => {
  it.each([...Object.keys(WORLDS).map((world) => ["gm", world]), ["player", "slots"]])(
    "every window of the %s in the %s world is translated whole, and fits",
    async (user, world) => {
      expect(await faultsInWindows(world, { language, user }, faultsOf)).toEqual({});
    },
  );

  it("a box shows a decimal comma and takes one, and each kind of fault would be noticed", async () => {
    const page = await openWorld("weights", { language });
    const panel = await openWindow(page, "the item panel");
    const weight = panel.locator('[data-override="cn"]');
    expect(await weight.inputValue()).toBe("2,6");
    await weight.fill("1,1250");
    await weight.blur();
    await quiet(page);
    expect([await weight.inputValue(), await panel.innerText()]).toEqual(["1,1250", expect.stringContaining("6,75")]);

    const rules = await openWindow(page, "house rules");
    await rules.locator('[name="coinWeight"]').fill("0,2");
    await rules.locator("[type=submit]").click();
    await quiet(page);
    expect(await page.evaluate(() => game.settings.get("burthen", "houseRules").coinWeight)).toBe(0.2);
    await openWindow(page, "house rules");
    expect(await rules.locator('[name="coinWeight"]').inputValue()).toBe("0,2");

    const planted = `<p>Save</p><p>«2.5»</p><p>«à»: «è»</p><button style="width: 1em">«ŵŵŵŵŵŵŵŵ»</button>`;
    await rules
      .locator(".burthen-body")
      .evaluate((body, markup) => body.insertAdjacentHTML("beforeend", markup), planted);
    expect(await faultsOf(rules)).toEqual([
      "not translated: Save",
      "an English number: «2.5»",
      "glued together: «à»: «è»",
      "clipped: «ŵŵŵŵŵŵŵŵ»",
    ]);

    const menus = await page.evaluate(() =>
      [...game.settings.menus.keys()].filter((key) => key.startsWith("burthen.")),
    );
    const listed = Object.values(WINDOWS).flatMap(({ steps }) => steps.map(({ menu }) => `burthen.${menu}`));
    expect(
      menus.filter((key) => !listed.includes(key)),
      "menus that windows.js lacks",
    ).toEqual([]);
  });
});
