// Mistakes that work on a plain page, and fail only beside another package or in a detached window.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

function matchesIn(folder, pattern) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(ts|hbs)$/.test(file));
  expect(files.length).toBeGreaterThan(0);
  return files.flatMap((file) =>
    [...readFileSync(`${folder}/${file}`, "utf8").matchAll(pattern)].map(([found]) => `${file}: ${found}`),
  );
}

/** The plain words among the helpers of Foundry, and of the game systems that we support. */
const HELPERS = `add asset ceil checked concat counter disabled divide editor includes infinity join localize lowercase
  mod mul mult multiply object partial path remove select selected stringify subtract times uppercase`;

test("no template shows a value by a name that a Handlebars helper would win; `this.` before it is safe", () => {
  expect(matchesIn("templates", new RegExp(`{{~?(${HELPERS.split(/\s+/).join("|")})~?}}`, "g"))).toEqual([]);
});

test("no window asks the main page for an element, or its classes what an element is", () => {
  const mainPage = /instanceof (HTML\w*|Element|Node)\b|(?<![.\w])document\.(create|query|getElement|active|body)\w*/g;
  expect(matchesIn("src/ui", mainPage)).toEqual([]);
});
