import { exact, type Fraction } from "../rules/exact";
import type { Kind } from "../rules/gear/kinds";
import { defaultThing } from "../rules/gear/things";
import type { Rulebook } from "../rules/load/ruleset";
import { BUILT_IN, rulebookOf } from "../rules/rulesets/list";
import { CommandError } from "./command";

/** A ruleset with no house rules. */
export function defaultRulebook(id: string): Rulebook {
  const ruleset = BUILT_IN.find((candidate) => candidate.id === id);
  if (!ruleset) throw new CommandError(`There is no ruleset "${id}".`);
  return rulebookOf(ruleset);
}

/** What one of a kind costs whatever it weighs. Null where it goes by weight, or into a pool. */
export function listedCost({ rules }: Rulebook, kind: Kind): Fraction | null {
  const thing = defaultThing(kind);
  const [{ line }, price] = [rules.explain(thing), rules.cost(thing)];
  const heavier = rules.explain({ ...thing, cn: exact(1000) }).line;
  return heavier.load.equals(line.load) && !(price.pool && price.line.load.equals(line.load)) ? line.load : null;
}
