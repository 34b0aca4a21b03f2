import { exact, type Fraction, minOf, ONE } from "../../exact";
import { COLLAPSE_LEVELS, conditionOf, nextEvent, passTime } from "../../fatigue";
import { type FieldValues, valuesOrDefaults } from "../../fields";
import { isAmmunition, KINDS } from "../../gear/kinds";
import type { Thing } from "../../gear/things";
import { thingLine } from "../../load/lines";
import type { CapacityInput, Rules, Ruleset } from "../../load/ruleset";
import { scoreBonus } from "../../load/scores";
import { type Band, carrierBands, type UsualTier, usualTier } from "../../load/tiers";
import { memoize } from "../../memoize";
import { HARD, NO_PENALTIES, type Penalties, STOPPED } from "../../penalties";
import { type Phrase, phrase } from "../../phrase";
import { MISSILES_PER_BOW } from "./allowances";
import { BULK, cnPerBurthen, FORMULA, type OnusOptions, OPTIONS, stackCost } from "./costs";
import { weigh } from "./weigh";

const HAMPERED: Penalties = { ...NO_PENALTIES, losesDex: true, toHit: -1, ac: -1, rolls: -HARD };

const onusTier = (id: UsualTier, penalties: Penalties) => ({ ...usualTier(id), penalties });

const TIERS = {
  normal: onusTier("normal", NO_PENALTIES),
  encumbered: onusTier("encumbered", { ...NO_PENALTIES, losesDex: true, speedCut: 5, run: 1 / 2 }),
  overloaded: onusTier("overloaded", { ...HAMPERED, speedCut: 10, run: 1 / 3 }),
  straining: onusTier("straining", { ...HAMPERED, speed: 1 / 2, run: 0 }),
  immobile: onusTier("immobile", { ...HAMPERED, ...STOPPED }),
};

/** dnd5e gives +1 at CON 12, but the margin starts at 13 on every host. */
const overloadMargin = ({ con, conBonus }: CapacityInput): number =>
  con < 13 ? 0 : Math.max(0, conBonus ?? scoreBonus(con));

/** Cuts the bands off at `most`, and adds `immobile` above it. */
function cappedAt(most: Fraction, bands: readonly Band[]): Band[] {
  const reached = bands.filter((_band, at) => bands[at - 1]?.limit?.lt(most.floor()) ?? true);
  const capped = reached.map((band) => ({ ...band, limit: minOf(band.limit ?? most, most) }));
  return [...capped, { ...TIERS.immobile, limit: null }];
}

function characterBands(input: CapacityInput, { mostTimesStrength }: OnusOptions): Band[] {
  const factor = exact(input.capacityFactor);
  const [strength, bonus, margin] = [
    factor.mul(exact(input.strength)),
    exact(input.bonusBurthen),
    overloadMargin(input),
  ];
  const onus = strength.add(bonus);
  const bands = [
    { ...TIERS.normal, limit: onus.sub(1) },
    { ...TIERS.encumbered, limit: onus, isCapacity: true },
    ...(margin > 0 ? [{ ...TIERS.overloaded, limit: onus.add(factor.mul(exact(margin))) }] : []),
    { ...TIERS.straining, limit: null },
  ];
  return mostTimesStrength === null ? bands : cappedAt(strength.mul(exact(mostTimesStrength)).add(bonus), bands);
}

function bandsOf(input: CapacityInput, options: OnusOptions): Band[] {
  const inBurthen = (cn: number) =>
    exact(cn).mul(exact(input.capacityFactor)).div(cnPerBurthen(options)).add(exact(input.bonusBurthen));
  const bands = input.carrier ? carrierBands(input.carrier, inBurthen) : characterBands(input, options);
  // Rounding the load to choose a tier is the same as moving each limit, and leaves the load exact.
  const open = options.rounding === "down";
  return bands.map((band) => ({ ...band, open, limit: band.limit?.floor().add(open ? 1 : 0) ?? null }));
}

/** What may make a thing free, depending on what else is carried. */
function allowanceNote(thing: Thing): Phrase | null {
  if (thing.typedBurthen) return null;
  if (KINDS[thing.kind].oneWorn) return phrase("itemPanel.oneWorn");
  return isAmmunition(thing) ? phrase("itemPanel.freed", { missiles: MISSILES_PER_BOW }) : null;
}

function rulesOf(options: OnusOptions): Rules {
  const costOf = memoize((thing: Thing) => stackCost(thing, options));
  const asWorn = phrase("reason.backpack", { holds: options.backpackHolds });
  return {
    cnPerUnit: cnPerBurthen(options),
    pools: [BULK],
    formula: FORMULA,
    cost: costOf,
    explain(thing) {
      const worn = thing.kind === "backpack" && !thing.typedBurthen && thing.count.equals(1);
      const line = worn ? thingLine(thing, exact(options.backpackCosts), asWorn) : costOf(thing).line;
      return { line, note: allowanceNote(thing) };
    },
    weigh: (input, places) => weigh(input, places, options, costOf),
    bands: (input) => bandsOf(input, options),
    missingScore: ({ strength }) => (strength > 0 ? null : "strength"),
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
    fatigue: { collapseLevels: COLLAPSE_LEVELS, conditionOf, nextEvent, passTime },
  },
  options: { title: label, fields: OPTIONS },
  withHouseRules: memoize((houseRules: FieldValues) => rulesOf(valuesOrDefaults(OPTIONS, houseRules))),
};
