import fc from "fast-check";
import { expect, it } from "vitest";
import { exact } from "../../src/rules/exact.ts";
import { assess } from "../../src/rules/load/assess.ts";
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

/** Copies under a new rulebook, after somebody who carries nothing, so that nothing is remembered of them. */
function afresh(ruleset, things) {
  assess(bearer([]), rulebook(ruleset));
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
    const remembered = history.map((things) => shown(assess(bearer(things), rules)));
    expect(remembered).toEqual(history.map((things) => afresh(ruleset, things)));
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});
