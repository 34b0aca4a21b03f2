/** What a stash holds, with the weight and the value of it. */
import { t } from "../../foundry/text";
import { type Fraction, sum, ZERO } from "../../rules/exact";
import { nest, type PlacedThing } from "../../rules/gear/nesting";
import { totalGold, wholeStack } from "../../rules/gear/stacks";
import type { Rulebook } from "../../rules/load/ruleset";
import { belongingsOf, currentRulebook } from "../../service/rating";
import { goldText, loadText } from "../../service/rating/text";
import { stashSceneName } from "../../service/treasure/stashes";
import type { Stash } from "../../storage/actor-flags";

/** As it would weigh on a mule, where nothing is worn or free. */
const loadOf = ({ thing, exemptReason: spared }: PlacedThing, { rules }: Rulebook): Fraction =>
  spared === "weightless" ? ZERO : rules.cost(thing, true).line.load;

export function figuresOf(places: readonly PlacedThing[]): { weight: string; value: string } {
  const rulebook = currentRulebook();
  return {
    weight: rulebook ? loadText(sum(places.map((place) => loadOf(place, rulebook))), rulebook) : "",
    value: goldText(totalGold(places.map(wholeStack))),
  };
}

export const contentsOf = ({ actor }: Stash): readonly PlacedThing[] => nest(belongingsOf(actor).things).places;

export const placeText = (stash: Stash): string => stashSceneName(stash) ?? t("stash.anywhere");
