/** Where a load rests on a guess. Only what this ruleset would count otherwise is in doubt. */
import { overfullIn, type Rating } from "../assess";
import { exact, type Fraction } from "../exact";
import { type Phrase, phrase } from "../phrase";
import { remembered } from "../remembered";
import type { Rules } from "../rulesets/ruleset";
import { plainThing, type Thing } from "./things";

export type Doubt = { readonly thing: Thing; readonly text: Phrase } & (
  | { readonly about: "byWeight" | "noWeight" | "freeCoins" | "reading" }
  | { readonly about: "bundle"; readonly pieces: Fraction }
  | { readonly about: "overfull"; readonly filled: Fraction }
);

/** Enough to tell on any thing's cost, and too little to make it one of a table's heavy things. */
const SOME_CN = exact(10);

const costOf = (thing: Thing, rules: Rules): Fraction => rules.price(thing).line.load;

const goesByWeight = (thing: Thing, rules: Rules): boolean =>
  !costOf({ ...thing, cn: thing.cn.add(SOME_CN), weighed: "host" }, rules).equals(costOf(thing, rules));

/** Under a ruleset of weights, it makes no difference what a thing is. */
const pricesByKind = remembered((rules: Rules) => !goesByWeight(plainThing("weapon"), rules));

function weightDoubt(thing: Thing, rules: Rules): Doubt | null {
  const { oddity, cn, basis, magic, treasure, container } = thing;
  if (oddity?.is === "freeCoins") {
    const isCounted = costOf(thing, rules).gt(0) && !thing.typedCn && !thing.typedBurthen;
    return isCounted ? { about: "freeCoins", thing, text: phrase("doubt.freeCoins") } : null;
  }
  if (oddity?.is === "weighsNothing") {
    const isFree = costOf(thing, rules).equals(0) && goesByWeight(thing, rules);
    return isFree ? { about: "noWeight", thing, text: phrase("doubt.noWeight") } : null;
  }
  if (oddity?.is === "guessed") {
    return goesByWeight(thing, rules) ? { about: "byWeight", thing, text: phrase("doubt.guessed", { cn }) } : null;
  }
  if (oddity?.is === "bundle") {
    const text = phrase("doubt.bundle", { cn, pieces: oddity.of });
    return goesByWeight(thing, rules) ? { about: "bundle", thing, pieces: oddity.of, text } : null;
  }
  // Every ruleset that knows of these says that they go by weight, whatever they are called.
  if (basis !== "none" || magic || treasure || container || cn.n === 0n || !pricesByKind(rules)) return null;
  return goesByWeight(thing, rules) ? { about: "byWeight", thing, text: phrase("doubt.byWeight", { cn }) } : null;
}

const doubtsUnder = remembered((rules: Rules) =>
  remembered((thing: Thing): readonly Doubt[] => {
    const weight = thing.count.n === 0n ? null : weightDoubt(thing, rules);
    const readings = thing.warnings.map((text): Doubt => ({ about: "reading", thing, text }));
    return weight ? [weight, ...readings] : readings;
  }),
);

export function doubtsIn(rating: Rating): Doubt[] {
  const about = doubtsUnder(rating.rules);
  const stuffed = overfullIn(rating.places, rating).map(({ place: { thing }, filled, over }): Doubt => {
    const text = phrase("doubt.overfull", { filled, capacity: filled.sub(over) });
    return { about: "overfull", thing, filled, text };
  });
  return rating.places.flatMap(({ thing, spared }) => (spared ? [] : about(thing))).concat(stuffed);
}
