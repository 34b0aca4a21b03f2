import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DOCS_PAGE, docsPage, REGENERATE_COMMAND } from "../../src/tools/journal";

describe("the rules page", () => {
  const page = docsPage();

  it("is up to date in docs", () => {
    const committed = readFileSync(DOCS_PAGE, "utf8").replaceAll("\r\n", "\n");
    expect(committed, `${DOCS_PAGE} is out of date. Rewrite it with: ${REGENERATE_COMMAND}`).toBe(
      page.replaceAll("\r\n", "\n"),
    );
  });

  it.each([
    "| STR 3 or less | 280 | 560 | 840 | more |",
    "| STR 6–8 | 360 | 720 | 1,080 | 1,440 | 2,160 | more |",
    "| STR 18 or more | 520 | 1,040 | 1,560 | 2,080 | 3,120 | more |",
    "| Initiative | as rolled | −5 | always loses | always loses |",
    "| Overloaded | within the margin | −10′ | ⅓ | lost | 1 worse | 1 worse | 3 worse |",
    "| 4 | 1/4 | 1/2 | 1 | 1 |",
    "| Mule | 3,000 | 6,000 |",
    "1,500 cn, or 8 Burthen",
  ])("prints %s", (text) => {
    expect(page).toContain(text);
  });

  it("has a word or a figure in every gap", () => {
    expect(page).not.toMatch(/undefined|NaN|\{\{|\[object|; ;/);
  });
});
