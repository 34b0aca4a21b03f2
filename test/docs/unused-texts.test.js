import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import english from "../../lang/en.json";

const keysIn = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" || "one" in value ? [prefix + key] : keysIn(value, `${prefix}${key}.`),
  );

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((file) => (/\.(ts|hbs)$/.test(file) ? `${folder}/${file}` : []));

/** A key is used if the code has it whole, or builds it from parts that the code has as strings or property names. */
function unusedKeys(keys, source) {
  const code = source.replaceAll("BURTHEN.", "");
  const found = (pattern) => [...code.matchAll(pattern)].map(([, text]) => text);
  const strings = new Set(found(/["'`]([\w.-]+)(?=["'`])/g));
  const names = new Set(found(/\b(\w+)[:(,]/g));
  const builders = [
    ...found(/`((?:[\w.]|\$\{[^}]*\})+)`/g).map((template) => template.split(/\$\{[^}]*\}/)),
    ...found(/concat ["']([\w.]+)["']/g).map((prefix) => [prefix, ""]),
  ]
    .filter((fixed) => fixed.length > 1 && /\w/.test(fixed.join("")))
    .map((fixed) => new RegExp(`^${fixed.map((text) => text.replaceAll(".", "\\.")).join("(.+)")}$`));
  const isPart = (part) => strings.has(part) || names.has(part);
  const isBuilt = (key) => builders.some((builder) => builder.exec(key)?.slice(1).every(isPart));
  return keys.filter((key) => !strings.has(key) && !isBuilt(key));
}

describe("the English texts", () => {
  it("are all used", () => {
    const files = ["module.json", ...filesIn("src"), ...filesIn("templates")];
    const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
    expect(unusedKeys(keysIn(english.BURTHEN), source)).toEqual([]);
  });

  it("would have an unused one named, even beside keys that are built from parts", () => {
    const source = `t("camp.title"); for (const id of ["light"]) t(\`tier.\${id}\`);`;
    const keys = ["camp.title", "camp.old", "tier.light", "tier.old"];
    expect(unusedKeys(keys, source)).toEqual(["camp.old", "tier.old"]);
  });
});
