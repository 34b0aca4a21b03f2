import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const { dirname, relative } = posix;

const sourceFiles = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => `src/${file.replaceAll("\\", "/")}`);

/** Includes imports of types, re-exports and `import()`. */
const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(dirname(file), fileName))
    .map((path) => (existsSync(`${path}/index.ts`) && !existsSync(`${path}.ts`) ? `${path}/index` : path));

it("has no two folders that import each other", () => {
  const examples = new Map(
    sourceFiles.flatMap((file) =>
      importsOf(file).map((target) => [`${dirname(file)} ${dirname(target)}`, `${file} imports ${target}`]),
    ),
  );
  const pairs = [...examples].flatMap(([folders, example]) => {
    const [from, to] = folders.split(" ");
    const back = from < to && examples.get(`${to} ${from}`);
    return back ? `${example}, and ${back}` : [];
  });
  expect(examples.size).toBeGreaterThan(0);
  expect(pairs).toEqual([]);
});

describe("the linter", () => {
  /** Lowest first. Folders on one floor may not import each other. */
  const FLOORS = "base settings rating clock sync mover gear party travel,treasure review,diagnostics"
    .split(" ")
    .map((floor) => floor.split(","));
  const FOLDERS = FLOORS.flat();

  /** What each layer may import. */
  const LAYERS = {
    rules: [],
    catalog: ["rules"],
    foundry: ["rules"],
    storage: ["rules", "catalog", "foundry"],
    hosts: ["rules", "catalog", "foundry", "storage"],
    service: ["rules", "catalog", "foundry", "storage", "hosts"],
    ui: ["rules", "catalog", "foundry", "storage", "hosts", "service"],
  };
  const RULESETS = ["rules/rulesets/onus", "rules/rulesets/onus/weigh", "rules/rulesets/built-in-tables"];

  const within = (folder) => [folder, `${folder}/file`, `${folder}/folder/file`];

  function layerCase(file, layer) {
    const others = [...Object.keys(LAYERS), "tools"].filter((other) => other !== layer);
    const banned = others.filter((other) => !LAYERS[layer].includes(other));
    return { file, allowed: LAYERS[layer].flatMap(within), banned: [...banned.flatMap(within), ...RULESETS] };
  }

  function floorCase(folder) {
    const { file, allowed, banned } = layerCase(`service/${folder}/probe.ts`, "service");
    const floor = FLOORS.findIndex((folders) => folders.includes(folder));
    const lower = FLOORS.slice(0, floor).flat();
    const others = [...FOLDERS, "hooks", "api"].filter((other) => other !== folder && !lower.includes(other));
    const paths = (names) => names.flatMap((name) => [`service/${name}`, `service/${name}/file`]);
    return { file, allowed: [...allowed, ...paths(lower)], banned: [...banned, ...paths(others)] };
  }

  const CASES = [
    ...Object.keys(LAYERS).map((layer) => layerCase(`${layer}/probe.ts`, layer)),
    ...FOLDERS.map(floorCase),
    { file: "rules/rulesets/list.ts", allowed: RULESETS, banned: within("foundry") },
  ];

  let project;
  let report;

  beforeAll(() => {
    project = mkdtempSync(join(tmpdir(), "burthen-imports-"));
    for (const file of ["biome.json", ".gitignore"]) cpSync(file, join(project, file));
    for (const { file, allowed, banned } of CASES) {
      const importOf = (path) => `import "${relative(dirname(file), path).replace(/^(?!\.)/, "./")}";`;
      mkdirSync(join(project, "src", dirname(file)), { recursive: true });
      writeFileSync(join(project, "src", file), [...allowed, ...banned].map(importOf).join("\n"));
    }
    const biome = resolve("node_modules/@biomejs/biome/bin/biome");
    const args = [biome, "lint", "--reporter=github", "--max-diagnostics=none"];
    report = spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" }).stdout.replaceAll("\\", "/");
  });
  afterAll(() => rmSync(project, { recursive: true }));

  it.each(CASES)("refuses just the imports that $file may not make", ({ file, allowed, banned }) => {
    const lines = report.split("\n").filter((line) => line.includes("noRestrictedImports"));
    const isRefused = (_path, index) => lines.some((line) => line.includes(`src/${file},line=${index + 1},`));
    expect([...allowed, ...banned].filter(isRefused)).toEqual(banned);
  });

  it("has a floor for every folder of the service", () => {
    const folders = new Set(sourceFiles.map(dirname).filter((folder) => folder.startsWith("src/service/")));
    expect([...folders].toSorted()).toEqual(FOLDERS.map((folder) => `src/service/${folder}`).toSorted());
  });
});
