import axe from "axe-core";

/** What axe-core finds in one window, by its usual rules: WCAG's levels A and AA, and its own best practices. */
export async function accessibilityFaults(window) {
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
