import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import ts from "typescript";
import { expect, it } from "vitest";
import { exact } from "../../src/rules/exact.ts";
import { assess } from "../../src/rules/load/assess.ts";
import { listedCost } from "../../src/tools/listed-cost.ts";
import { bearer, rulebook } from "./bearers.js";
import { inventories, made, rulesets, stacks } from "./inventories.js";

const bag = { cn: exact(40), coin: exact(1), spills: true, heaviest: null };

/** Each gives a new list, in which what it does not touch is the very same thing. */
const EDITS = {
  replace: (things, at, stack) => things.with(at, { ...made(stack), id: things[at].id }),
  recount: (things, at, { count }) => things.with(at, { ...things[at], count: exact(count) }),
  move: (things, at, { within }) => things.with(at, { ...things[at], containerId: things[within]?.id ?? null }),
  setDown: (things, at) => things.with(at, { ...things[at], dropped: !things[at].dropped }),
  enchant: (things, at, { magic }) => things.with(at, { ...things[at], weightless: !magic, capacity: bag }),
  remove: (things, at) => things.toSpliced(at, 1),
  insert: (things, at, stack, step) => things.toSpliced(at, 0, made(stack, `new${step}`)),
};

const edits = fc.array(fc.tuple(fc.constantFrom(...Object.values(EDITS)), fc.nat(), stacks), { maxLength: 8 });

const shown = ({ load, lines, warnings, backpack }) =>
  JSON.stringify(
    [load, lines.map(({ id, load, reason }) => [id, load, reason]), warnings, backpack?.thing.id, backpack?.filled],
    (_key, value) => value?.toFraction?.() ?? value,
  );

/** Copies, of which nothing can have been cached. */
function afresh(ruleset, things) {
  return shown(assess(bearer(things.map((thing) => ({ ...thing }))), rulebook(ruleset)));
}

it("a ledger after any run of edits is that of a stranger with the same gear", () => {
  const property = fc.property(rulesets, inventories, edits, (ruleset, first, steps) => {
    const history = [first];
    for (const [edit, at, stack] of steps) {
      const things = history.at(-1);
      if (things.length > 0) history.push(edit(things, at % things.length, stack, history.length));
    }
    const rules = rulebook(ruleset);
    const cached = history.map((things) => shown(assess(bearer(things), rules)));
    expect(cached).toEqual(history.map((things) => afresh(ruleset, things)));
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

const MUTATORS = new Set([
  "set",
  "add",
  "delete",
  "clear",
  "push",
  "pop",
  "shift",
  "unshift",
  "splice",
  "sort",
  "fill",
]);

/** The variable at the start of `a.b[c]`. */
const baseOf = (node) =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) ? baseOf(node.expression) : node;

/** What this expression assigns to or mutates, if anything. */
function changedBy(node) {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  const operator = node.operatorToken?.kind;
  if (operator >= FirstAssignment && operator <= LastAssignment) return node.left;
  if (node.operator === PlusPlusToken || node.operator === MinusMinusToken) return node.operand;
  if (ts.isDeleteExpression(node)) return node.expression;
  return ts.isCallExpression(node) && MUTATORS.has(node.expression.name?.text) ? node.expression.expression : null;
}

/** The names of a module's top-level variables that can change, other than weak caches. */
function stateIn(text) {
  const file = ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true);
  const changed = new Set();
  (function visit(node) {
    const target = changedBy(node);
    if (target) changed.add(baseOf(target).getText());
    ts.forEachChild(node, visit);
  })(file);
  return file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .filter(({ name, parent, initializer }) => {
      if (!(parent.flags & ts.NodeFlags.Const)) return true;
      return changed.has(name.getText()) && !/^new Weak(Map|Set)\b/.test(initializer.getText());
    })
    .map(({ name }) => name.getText());
}

it.each([
  ["let last;", ["last"]],
  ["const seen = new Map(); const note = (key) => seen.set(key, 1);", ["seen"]],
  ["const last = { count: 0 }; const note = () => last.count++;", ["last"]],
  ["const seen = new WeakMap(); const note = (key) => seen.set(key, 1);", []],
])("the check for module-level state reads `%s`", (text, state) => {
  expect(stateIn(text)).toEqual(state);
});

it("the rules keep no module-level state but weak caches", () => {
  const folder = join(import.meta.dirname, "../../src/rules");
  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".ts"));
  const state = files.flatMap((path) =>
    stateIn(readFileSync(join(folder, path), "utf8")).map((name) => `${path}: ${name}`),
  );
  expect(files).toContain("memoize.ts");
  expect(state).toEqual([]);
});

it("the compendium lists the same costs when nothing is cached", () => {
  const onus = rulebook("onus");
  const uncached = { ...onus, rules: { ...onus.rules, cost: (thing) => onus.rules.cost({ ...thing }) } };
  const listed = (kind) => listedCost(uncached, kind)?.valueOf() ?? null;
  expect({ coin: listed("coin"), backpack: listed("backpack"), weapon: listed("weapon") }).toEqual({
    coin: null,
    backpack: 2,
    weapon: 2,
  });
});
