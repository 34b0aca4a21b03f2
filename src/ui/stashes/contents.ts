/** What a stash holds, with the weight and the value of it. */
import { t } from "../../foundry/text";
import { type Fraction, sum, ZERO } from "../../rules/exact";
import { nest, type PlacedThing } from "../../rules/gear/nesting";
import type { Rulebook } from "../../rules/load/ruleset";
import { goldInAll, whole } from "../../service/gear/haul";
import { goldText } from "../../service/gear/receipts";
import { placeOf, type Stash } from "../../service/gear/stashes";
import { belongingsOf, currentRulebook } from "../../service/rating";
import { loadText } from "../../service/rating/text";

/** As it would weigh on a mule, where nothing is worn or free. */
const loadOf = ({ thing, exemptReason: spared }: PlacedThing, { rules }: Rulebook): Fraction =>
  spared === "weightless" ? ZERO : rules.cost(thing, true).line.load;

export function figuresOf(places: readonly PlacedThing[]): { weight: string; value: string } {
  const rulebook = currentRulebook();
  return {
    weight: rulebook ? loadText(sum(places.map((place) => loadOf(place, rulebook))), rulebook) : "",
    value: goldText(goldInAll(places.map(whole))),
  };
}

export const contentsOf = ({ actor }: Stash): readonly PlacedThing[] => nest(belongingsOf(actor).things).places;

export const placeText = (stash: Stash): string => placeOf(stash) ?? t("stash.anywhere");
