import { readFileSync } from "node:fs";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";

/** Each typo is made in a copy of every source file that has the right spelling, or of the first few. */
const TYPOS = {
  wisper: { right: /\bwhisper:(?! phrase)/g, wrong: "wisper:" },
  keepID: { right: /\bkeepId:/g, wrong: "keepID:" },
  descripton: { right: /\bdescription(?=: `<ul>)/g, wrong: "descripton" },
  resizeable: { right: /(?<=(DEFAULT_OPTIONS|DialogV2\()[^;]*?\n +window: \{ )/g, wrong: "resizeable: true, " },
  'scope: "wrld"': { right: /\bscope: "world"/g, wrong: 'scope: "wrld"' },
  'onDocuments("Itme")': { right: /\bonDocuments\("Item"/g, wrong: 'onDocuments("Itme"' },
  "a misspelt sheet hook": { right: /(?<=onForeignHook\(")renderActorSheet/g, wrong: "renderActrSheet", files: 1 },
  "a wrong placeholder for t": { right: /(?<=\bt\("[\w.]+", \{ )name:/g, wrong: "nmae:", files: 2 },
  "a wrong placeholder for phrase": { right: /(?<=\bphrase\("[\w.]+", \{ )count:/g, wrong: "cuont:", files: 2 },
  "a wrong placeholder for Refusal": { right: /(?<=\bRefusal\("[\w.]+", \{ )name:/g, wrong: "nmae:", files: 2 },
  "a missing placeholder": { right: /(?<=\bRefusal\("refusal\.ownerOnly"), \{[^}]*\}/g, wrong: "", files: 1 },
};

const copies = [];
const errorLines = {};

beforeAll(async () => {
  await import("../../src/tools/placeholders.js");
  const config = JSON.parse(readFileSync("tsconfig.json", "utf8"));
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const sources = fileNames.map((original) => ({ original, source: readFileSync(original, "utf8") }));
  for (const [typo, { right, wrong, files }] of Object.entries(TYPOS)) {
    for (const { original, source } of sources.filter(({ source }) => source.match(right)).slice(0, files)) {
      const lines = [...source.matchAll(right)].map(({ index }) => source.slice(0, index).split("\n").length);
      const path = original.replace(/\.ts$/, `.typo${copies.length}.ts`);
      copies.push({ typo, original, path, lines, text: source.replace(right, wrong) });
    }
  }
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => copies.find(({ path }) => path === file)?.text ?? ts.sys.readFile(file);
  const program = ts.createProgram([...fileNames, ...copies.map(({ path }) => path)], options, host);
  for (const path of copies.flatMap(({ original, path }) => [original, path])) {
    const file = program.getSourceFile(path);
    const errors = program.getSemanticDiagnostics(file);
    errorLines[path] = errors.map(({ start }) => file.getLineAndCharacterOfPosition(start).line + 1);
  }
});

test("the files compile without the typos", () => {
  expect(copies.map(({ original }) => original).filter((path) => errorLines[path].length > 0)).toEqual([]);
});

test.each(Object.keys(TYPOS))("the compiler refuses %s", (name) => {
  const planted = copies.filter(({ typo }) => typo === name);
  const missed = planted.flatMap(({ original, path, lines }) =>
    lines.filter((line) => !errorLines[path].includes(line)).map((line) => `${original}:${line}`),
  );
  expect({ isPlanted: planted.length > 0, missed }).toEqual({ isPlanted: true, missed: [] });
});
