import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const FORMS = ["zero", "one", "two", "few", "many", "other"];

const isPlural = (value) => typeof value === "object" && Object.keys(value).every((key) => FORMS.includes(key));

/** Each text by its key, as a string or an object of plural forms. */
const textsIn = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" || isPlural(value) ? [[prefix + key, value]] : textsIn(value, `${prefix}${key}.`),
  );

const formsOf = (text) => (typeof text === "string" ? { other: text } : text);
const gapsIn = (text) => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);

/** The forms that a language has for counts that a game can reach. French has another, for millions. */
const formsNeeded = (lang) => [...new Set(Array.from({ length: 200 }, (_, n) => new Intl.PluralRules(lang).select(n)))];

function faultsInText(text, original, lang) {
  const [forms, gaps] = [formsOf(text), gapsIn(formsOf(original).other)];
  const known = Object.values(formsOf(original)).flatMap(gapsIn);
  const faults = Object.entries(forms).flatMap(([form, words]) => [
    ...gapsIn(words).flatMap((gap) => (known.includes(gap) ? [] : `has an unknown {${gap}}`)),
    // "One" may be a word.
    ...gaps.flatMap((gap) =>
      words.includes(`{${gap}}`) || (gap === "count" && form === "one") ? [] : `lacks {${gap}}`,
    ),
    ...(words.trim() ? [] : ["is empty"]),
  ]);
  if (typeof text === "string") return faults;
  if (typeof original === "string" && !gaps.includes("count")) return [...faults, "has plural forms and no {count}"];
  const possible = new Intl.PluralRules(lang).resolvedOptions().pluralCategories;
  return [
    ...faults,
    ...[...new Set([...formsNeeded(lang), "other"])].flatMap((form) =>
      form in forms ? [] : `lacks the form "${form}"`,
    ),
    ...Object.keys(forms).flatMap((form) => (possible.includes(form) ? [] : `has the form "${form}"`)),
  ];
}

function faultsIn(translation, english, lang) {
  const [texts, originals] = [new Map(textsIn(translation)), new Map(textsIn(english))];
  return [
    ...[...originals].flatMap(([key, original]) =>
      (texts.has(key) ? faultsInText(texts.get(key), original, lang) : ["is missing"]).map(
        (fault) => `${key} ${fault}`,
      ),
    ),
    ...[...texts.keys()].flatMap((key) => (originals.has(key) ? [] : `${key} is not in English`)),
  ];
}

const { languages } = read("module.json");

describe("the translations", () => {
  it("are all in the manifest", () => {
    expect(languages.map(({ path }) => path).sort()).toEqual(readdirSync("lang").map((file) => `lang/${file}`));
  });

  it.each(languages)("$name has every text, with its placeholders and plural forms", ({ lang, path }) => {
    expect(faultsIn(read(path), read("lang/en.json"), lang)).toEqual([]);
  });

  it("would have each kind of fault named", () => {
    const english = { a: "Gone", b: "For {name}", c: { one: "{count} day", other: "{count} days" } };
    const polish = { b: "Dla {imie}", c: { one: "dzień", few: "{count} dni", other: "{count} dnia" }, d: "Stare" };
    expect(faultsIn(polish, english, "pl")).toEqual([
      "a is missing",
      "b has an unknown {imie}",
      "b lacks {name}",
      'c lacks the form "many"',
      "d is not in English",
    ]);
  });
});
