import { exact, ONE } from "../../exact";
import { type Values, valuesOf } from "../../fields";
import { isAmmunition, KINDS } from "../../gear/kinds";
import type { Thing } from "../../gear/things";
import { type Phrase, phrase } from "../../phrase";
import { remembered } from "../../remembered";
import { lineFor } from "../lines";
import type { Rules, Ruleset } from "../ruleset";
import { MISSILES_PER_BOW } from "./allowances";
import { bandsOf, TIERS } from "./bands";
import { COLLAPSE_LEVELS, conditionOf, outlookOf, passTime } from "./fatigue";
import { weigher } from "./load";
import { OPTIONS, type Options } from "./options";
import { BULK, cnPerBurthen, price } from "./prices";

/** What may make a thing free, depending on what else is carried. */
function allowance(thing: Thing): Phrase | null {
  if (thing.typedBurthen) return null;
  if (KINDS[thing.kind].oneWorn) return phrase("itemPanel.oneWorn");
  return isAmmunition(thing) ? phrase("itemPanel.freed", { missiles: MISSILES_PER_BOW }) : null;
}

function rulesOf(options: Options): Rules {
  const priceOf = remembered((thing: Thing) => price(thing, options));
  const asWorn = phrase("reason.backpack", { holds: options.backpackHolds });
  return {
    cnPerUnit: cnPerBurthen(options),
    pools: [BULK],
    price: priceOf,
    explain(thing) {
      const worn = thing.kind === "backpack" && !thing.typedBurthen && thing.count.equals(1);
      const line = worn ? lineFor(thing, exact(options.backpackCosts), asWorn) : priceOf(thing).line;
      return { line, note: allowance(thing) };
    },
    weigh: weigher(options, priceOf),
    bands: (physique) => bandsOf(physique, options),
  };
}

const [label, burthen] = [phrase("ruleset.onus"), phrase("unit.name.burthen")];

export const ONUS: Ruleset = {
  id: "onus",
  label,
  about: phrase("firstRun.about.onus"),
  unit: { name: burthen, one: burthen, fractions: true, typed: { flag: "burthen", perUnit: ONE } },
  tiers: Object.values(TIERS),
  features: {
    slots: true,
    burdens: true,
    fatigue: { collapseLevels: COLLAPSE_LEVELS, conditionOf, outlookOf, passTime },
  },
  options: { title: label, fields: OPTIONS },
  under: remembered((houseRules: Values) => rulesOf(valuesOf(OPTIONS, houseRules))),
};
