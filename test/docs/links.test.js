import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { describe, expect, it } from "vitest";

const pagesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(".md"))
    .map((file) => join(folder, file));

const matchesIn = (page, pattern) =>
  [...marked.parse(readFileSync(page, "utf8")).matchAll(pattern)].map(([, found]) => found);

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  matchesIn(page, /<h\d>(.*?)<\/h\d>/g).map((heading) =>
    heading
      .toLowerCase()
      .replace(/<.*?>|&.*?;|[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  matchesIn(page, /<(?:a href|img src)="(?!\w+:)(.*?)"/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { link, anchor, file: path ? join(dirname(page), path) : page };
  });

const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));

describe("the manual", () => {
  it.each(["README.md", "CHANGELOG.md", ...pagesIn("docs"), ...pagesIn("test")])("has no broken link in %s", (page) => {
    expect(linksOf(page).filter(isBroken)).toEqual([]);
  });

  it("has every page listed in the README", () => {
    const listed = linksOf("README.md").map(({ file }) => file);
    expect(pagesIn("docs").filter((page) => !listed.includes(page))).toEqual([]);
  });
});
