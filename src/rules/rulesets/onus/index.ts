import { exact, type Fraction, minOf, ONE } from "../../exact";
import { COLLAPSE_LEVELS, conditionOf, nextEvent, passTime } from "../../fatigue";
import { type FieldValues, valuesOrDefaults } from "../../fields";
import { isAmmunition, KINDS } from "../../gear/kinds";
import type { Thing } from "../../gear/things";
import { thingLine } from "../../load/lines";
import type { CapacityInput, Rules, Ruleset } from "../../load/ruleset";
import { type Band, carrierBands, scoreBonus, type UsualTier, usualTier } from "../../load/tiers";
import { memoize } from "../../memoize";
import { HARD, NO_PENALTIES, type Penalties, STOPPED } from "../../penalties";
import { type Phrase, phrase } from "../../phrase";
import { MISSILES_PER_BOW } from "./allowances";
import { BULK, cnPerBurthen, type OnusOptions, OPTIONS, stackCost } from "./costs";
import { weigher } from "./weigh";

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

/** The tiers that begin below `most`, and then none but a standstill. */
function cappedAt(most: Fraction, bands: readonly Band[]): Band[] {
  const reached = bands.filter((_band, at) => bands[at - 1]?.limit?.lt(most.floor()) ?? true);
  const capped = reached.map((band) => ({ ...band, limit: minOf(band.limit ?? most, most) }));
  return [...capped, { ...TIERS.immobile, limit: null }];
}

function characterBands(physique: CapacityInput, { mostTimesStrength }: OnusOptions): Band[] {
  const factor = exact(physique.capacityFactor);
  const [strength, bonus, margin] = [
    factor.mul(exact(physique.strength)),
    exact(physique.bonusBurthen),
    overloadMargin(physique),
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

function bandsOf(physique: CapacityInput, options: OnusOptions): Band[] {
  const inBurthen = (cn: number) =>
    exact(cn).mul(exact(physique.capacityFactor)).div(cnPerBurthen(options)).add(exact(physique.bonusBurthen));
  const bands = physique.carrier ? carrierBands(physique.carrier, inBurthen) : characterBands(physique, options);
  // Rounding the load to choose a tier is the same as moving each limit, and leaves the load exact.
  const open = options.rounding === "down";
  return bands.map((band) => ({ ...band, open, limit: band.limit?.floor().add(open ? 1 : 0) ?? null }));
}

/** What may make a thing free, depending on what else is carried. */
function allowance(thing: Thing): Phrase | null {
  if (thing.typedBurthen) return null;
  if (KINDS[thing.kind].oneWorn) return phrase("itemPanel.oneWorn");
  return isAmmunition(thing) ? phrase("itemPanel.freed", { missiles: MISSILES_PER_BOW }) : null;
}

function rulesOf(options: OnusOptions): Rules {
  const priceOf = memoize((thing: Thing) => stackCost(thing, options));
  const asWorn = phrase("reason.backpack", { holds: options.backpackHolds });
  return {
    cnPerUnit: cnPerBurthen(options),
    pools: [BULK],
    cost: priceOf,
    explain(thing) {
      const worn = thing.kind === "backpack" && !thing.typedBurthen && thing.count.equals(1);
      const line = worn ? thingLine(thing, exact(options.backpackCosts), asWorn) : priceOf(thing).line;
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
    fatigue: { collapseLevels: COLLAPSE_LEVELS, conditionOf, nextEvent: nextEvent, passTime },
  },
  options: { title: label, fields: OPTIONS },
  withHouseRules: memoize((houseRules: FieldValues) => rulesOf(valuesOrDefaults(OPTIONS, houseRules))),
};
