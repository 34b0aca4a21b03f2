// Declares each text's placeholders for `src/rules/phrase.ts`, since importing JSON gives no literal types for values.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** One line for each text that has placeholders. Plural forms are one text, which needs a `count` to choose by. */
function declarations(key, value) {
  const isPlural = typeof value.one === "string" && typeof value.other === "string";
  if (typeof value !== "string" && !isPlural) {
    return Object.entries(value).flatMap(([name, inner]) => declarations(key ? `${key}.${name}` : name, inner));
  }
  const text = isPlural ? `{count} ${Object.values(value).join(" ")}` : value;
  const names = new Set([...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => `"${name}"`));
  return names.size > 0 ? [`    "${key}": ${[...names].join(" | ")};`] : [];
}

const { BURTHEN } = JSON.parse(readFileSync(new URL("../../lang/en.json", import.meta.url), "utf8"));

const folder = new URL("../../.types/", import.meta.url);

mkdirSync(folder, { recursive: true });
writeFileSync(
  new URL("placeholders.d.ts", folder),
  `// Written from lang/en.json by \`npm run typecheck\`.
import "../src/rules/phrase";

declare module "../src/rules/phrase" {
  interface Placeholders {
${declarations("", BURTHEN).join("\n")}
  }
}
`,
);
