/** dnd5e's normal and variant encumbrance. */

import { changesOf } from "../../foundry/compatibility";
import { numberAt, valueAt } from "../../foundry/data";
import { unsavedActor } from "../../foundry/documents";
import { hostSetting } from "../../foundry/settings";
import { exact, sum } from "../../rules/exact";
import { nest, type PlacedThing } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";
import { addToGroup } from "../../rules/grouping";
import { extraLine, type LoadLine } from "../../rules/load/lines";
import { convertDistance, type Speed } from "../../rules/penalties";
import { phrase } from "../../rules/phrase";
import { quantityOf, systemItemCost } from "../../rules/rulesets/system-items";
import { speedFromWalk } from "../shared/speed";
import {
  exactLimits,
  type ItemData,
  NOT_COUNTED,
  type SystemMode,
  type SystemModes,
  tiersOf,
} from "../shared/system-rule";
import { OWN_EFFECT } from ".";
import { inventory } from "./inventory";
import { freeSpeed } from "./movement";

interface Gear {
  readonly weight?: { readonly value?: number; readonly units?: string };
  readonly quantity?: number;
  readonly properties?: ReadonlySet<string>;
}

const POUNDS_IN: Readonly<Record<string, number>> = { lb: 1, kg: 2.5, tn: 2000, Mg: 2500 };

const lastSpeed = new WeakMap<Actor.Implementation, { readonly state: string; readonly speed: Speed | null }>();

/** A cap cannot be worked back, so dnd5e is asked about a copy that lacks its effect. That is slow, and so cached. */
function unladenSpeed(actor: Actor.Implementation): Speed | null {
  if (!actor.effects.has(OWN_EFFECT)) return freeSpeed(actor);
  const effects = actor.appliedEffects.map((effect) => [[...effect.statuses], changesOf(effect)]);
  const stored = valueAt(actor._source, "system.attributes");
  const state = JSON.stringify([stored, valueAt(actor, "system.attributes.movement"), effects]);
  const last = lastSpeed.get(actor);
  if (last?.state === state) return last.speed;
  const matters = (item: Item.Implementation) => item.effects.size > 0 || !inventory.read(item);
  const copy = unsavedActor({
    ...actor._source,
    items: actor.items.filter(matters).map(({ _source }) => _source),
    effects: actor._source.effects.filter(({ _id }) => _id !== OWN_EFFECT),
  });
  const speed = freeSpeed(copy);
  lastSpeed.set(actor, { state, speed });
  return speed;
}

/** dnd5e rounds the sum to a tenth. It is added up here in the same order, so that an exact half falls the same way. */
function roundingLines(things: readonly Thing[]): LoadLine[] {
  const carried = nest(things).places.filter(({ exemptReason }) => !exemptReason);
  const contents = new Map<PlacedThing | null, PlacedThing[]>();
  for (const place of carried) addToGroup(contents, place.parent, place);

  function ownWeight(thing: Thing): number {
    const { system, units } = thing;
    if (!system || units === 0) return 0;
    return system.each * (system.isOnce ? 1 : quantityOf(thing, system).valueOf());
  }
  const exactWeight = (places: readonly PlacedThing[]) =>
    sum(places.flatMap(({ thing }) => (thing.system ? systemItemCost(thing, thing.system).load : [])));
  function weightIn(container: PlacedThing | null): number {
    const inside = contents.get(container) ?? [];
    const coins = exactWeight(inside.filter(({ thing }) => thing.purse)).valueOf();
    const weights = inside.flatMap((place) => (place.thing.purse ? [] : ownWeight(place.thing) + weightIn(place)));
    return (container ? [coins, ...weights] : [...weights, coins]).reduce((total, weight) => total + weight, 0);
  }

  const difference = exact(Math.round(weightIn(null) / 0.1))
    .div(10)
    .sub(exactWeight(carried));
  const isComplete = things.every(({ system }) => system);
  return isComplete && difference.n > 0n
    ? [extraLine(phrase("line.rounding"), difference, phrase("reason.tenth"))]
    : [];
}

/** Each tier's threshold, and the feet that it takes off the speed. */
const STEPS = {
  normal: { thresholds: ["maximum"], cuts: [0, 0] },
  variant: { thresholds: ["encumbered", "heavilyEncumbered", "maximum"], cuts: [0, 10, 20, 20] },
};

/** For a speed of 30′. */
const TIERS = {
  normal: tiersOf([
    ["normal", 1, 150],
    ["overloaded", 1 / 6],
  ]),
  variant: tiersOf([
    ["normal", 1, 50],
    ["encumbered", 2 / 3, 100],
    ["heavy", 1 / 3, 150],
    ["overloaded", 1 / 6],
  ]),
};

const FEET_WHEN_OVERLOADED = 5;

function modeOf(name: keyof typeof STEPS): SystemMode {
  const { thresholds, cuts } = STEPS[name];
  const [unit, coinsInAUnit] = hostSetting("metricWeightUnits") ? (["kg", 110] as const) : (["lb", 50] as const);
  const coin = hostSetting("currencyWeight") ? 1 / coinsInAUnit : 0;
  const converted = (amount: number, from: string = unit): number =>
    from === unit ? amount : (amount * (POUNDS_IN[from] ?? 1)) / (POUNDS_IN[unit] ?? 1);
  const unitsOf = (item: ItemData | null) => (item?.system as Gear | undefined)?.weight?.units;

  return {
    table: { unit: { name: phrase(`unit.name.${unit}`), cn: 10 * (POUNDS_IN[unit] ?? 1) }, tiers: TIERS[name] },
    read(item) {
      const { weight, quantity = 1, properties }: Gear = item.system;
      // A vehicle's own guns and fittings are not its cargo.
      if (valueAt(item, "actor.type") === "vehicle" && valueAt(item, "isMountable")) return NOT_COUNTED;
      const isContainer = item.type === "container";
      const isWeightless = isContainer && properties?.has("weightlessContents") === true;
      return { each: converted(weight?.value ?? 0, unitsOf(item)), quantity, isOnce: isContainer, isWeightless };
    },
    // dnd5e takes the weight of a container's coins to be in the container's own unit.
    coin: (container) => ({ each: converted(coin, unitsOf(container)) }),
    limits(actor) {
      const limits = thresholds.flatMap((key) => {
        const limit = valueAt(actor, `system.attributes.encumbrance.thresholds.${key}`);
        return typeof limit === "number" ? limit : [];
      });
      const isRated = limits.length === thresholds.length && numberAt(actor, "system.attributes.encumbrance.max");
      return isRated ? { packed: exactLimits(limits) } : null;
    },
    speeds(actor) {
      const { walk, unit } = unladenSpeed(actor) ?? { walk: 0, unit: "ft" };
      const distance = (feet: number) => convertDistance(unit, feet, "ft");
      return cuts.flatMap((cut, at) => {
        const most = at === thresholds.length ? distance(FEET_WHEN_OVERLOADED) : walk;
        return speedFromWalk(Math.min(most, Math.max(0, walk - distance(cut))), unit) ?? [];
      });
    },
    // dnd5e looks at the load only when the actor or one of its items is updated.
    speedOnSheet: freeSpeed,
    extraLines: roundingLines,
  };
}

export const modes: SystemModes = {
  settings: ["encumbrance", "metricWeightUnits", "currencyWeight"],
  mode() {
    const name = hostSetting("encumbrance");
    return name === "normal" || name === "variant" ? modeOf(name) : null;
  },
};
