/** OSE's detailed, complete and item-based encumbrance. */
import { numberAt } from "../../foundry/data";
import { hostSetting } from "../../foundry/settings";
import { sum } from "../../rules/exact";
import type { SystemItem, Thing } from "../../rules/gear/things";
import type { SystemLimits, TrackId } from "../../rules/load/ruleset";
import { penalisedSpeed, type Speed, slowedTo } from "../../rules/penalties";
import { phrase } from "../../rules/phrase";
import { systemItemCost } from "../../rules/rulesets/system-items";
import { unpenalisedNumber } from "../shared/numbers";
import {
  COIN_WEIGHT_TIERS,
  COINS_BY_THE_HUNDRED,
  exactLimits,
  IN_CN,
  IN_SLOTS,
  type ItemData,
  type SystemMode,
  type SystemModes,
  speedFactors,
  TWO_TRACKS,
  tiersOf,
} from "../shared/system-rule";
import { ose } from ".";
import { isCoinName } from "./inventory";

interface Gear {
  readonly weight?: number | null;
  readonly itemslots?: number | null;
  readonly quantity?: { readonly value?: number | null };
  readonly treasure?: boolean;
  readonly tags?: readonly { readonly value?: string }[];
}

const MAX = "system.encumbrance.max";
const USUAL_MAX = 1600;

function speeds(actor: Actor.Implementation): Speed[] {
  const free = ose.ownScheme?.speedWhenOff(actor);
  // A sheet may have Calculate Movement switched off.
  const isSlowed = ose.ownScheme?.isOn(actor);
  return speedFactors(COIN_WEIGHT_TIERS).flatMap((part) =>
    free ? penalisedSpeed(free, slowedTo(isSlowed ? part : 1)) : [],
  );
}

function weightOf({ type, system }: ItemData): SystemItem {
  const { weight, quantity }: Gear = system;
  return { each: weight ?? 0, quantity: quantity?.value ?? 0, isOnce: type !== "item" };
}

const complete: SystemMode = {
  table: { unit: IN_CN, tiers: COIN_WEIGHT_TIERS },
  read: weightOf,
  limits(actor) {
    const max = numberAt(actor, MAX) ?? 0;
    return ose.isCharacter(actor) ? { packed: exactLimits([max / 4, (max * 3) / 8, max / 2, max]) } : null;
  },
  speeds,
};

const detailed: SystemMode = {
  ...complete,
  table: { ...complete.table, pools: { gear: { name: phrase("pool.name.gear"), flat: 80 } } },
  read: (item) =>
    item.type === "item" && !(item.system as Gear).treasure ? { each: 0, quantity: 1, pool: "gear" } : weightOf(item),
};

const COIN_TAGS: readonly unknown[] = ["coin", "coins", "gem", "gems"];

function slotsOf({ type, name, system }: ItemData): SystemItem {
  const { itemslots, treasure, tags = [], quantity: stored }: Gear = system;
  const [each, quantity] = [itemslots ?? 0, stored?.value ?? 0];
  if (type === "weapon" || type === "armor") return { each, quantity, isOnce: true };
  if (type === "container") return { each, eachEquipped: 0, quantity, roundsUp: true };
  const isPooled = treasure && (isCoinName(name) || tags.some(({ value }) => COIN_TAGS.includes(value)));
  return isPooled
    ? { each: 1 / 100, quantity, pool: "coins", isAlwaysPacked: true }
    : { each, quantity, roundsUp: true };
}

function slotsOn(track: TrackId, things: readonly Thing[]): number {
  const costs = things.flatMap((thing) => {
    const cost = thing.system && systemItemCost(thing, thing.system);
    return cost?.track === track ? cost : [];
  });
  const inPool = (key?: string) => sum(costs.flatMap(({ pool, load }) => (pool === key ? load : []))).ceil();
  return inPool().add(inPool("coins")).valueOf();
}

const STEPS = { equipped: [3, 5, 7], packed: [10, 12, 14] };
const USUAL_SLOTS = { equipped: 9, packed: 16 };

const stepsPassed = (limits: readonly number[], load: number): number => limits.filter((limit) => load > limit).length;

/** OSE goes by just one track, which is not always the worse. If it passes over the packed one, that gets more room. */
function slotLimits(actor: Actor.Implementation, things: readonly Thing[]): SystemLimits | null {
  if (!ose.isCharacter(actor)) return null;
  const max = unpenalisedNumber(actor, MAX);
  const strength = hostSetting("encumbranceItemStrengthMod") ? numberAt(actor, "system.scores.str.mod") : 0;
  const bonus = Math.max(0, strength ?? 0);
  function limitsOn(track: TrackId): number[] {
    const most = ([0, USUAL_MAX, USUAL_SLOTS.packed].includes(max) ? USUAL_SLOTS[track] : max) + bonus;
    return [...STEPS[track].map((step) => Math.min(step, most)), most];
  }
  const [equipped, packed] = [slotsOn("equipped", things), slotsOn("packed", things)];
  const lead = stepsPassed(STEPS.equipped, equipped) - stepsPassed(STEPS.packed, packed - bonus);
  const goesByEquipped = equipped > 3 || packed - bonus > 10 ? lead >= 0 : equipped >= packed - bonus;
  const tier = stepsPassed(limitsOn("equipped"), equipped);
  const widened = limitsOn("packed").map((most, at) => (goesByEquipped && at >= tier ? Math.max(most, packed) : most));
  return { equipped: exactLimits(limitsOn("equipped")), packed: exactLimits(widened) };
}

const itemBased: SystemMode = {
  table: {
    unit: IN_SLOTS,
    tracks: TWO_TRACKS,
    roundsUp: true,
    tiers: tiersOf([
      ["normal", 1, 10, 3],
      ["light", 3 / 4, 12, 5],
      ["heavy", 1 / 2, 14, 7],
      ["severe", 1 / 4, 16, 9],
      ["immobile", 0],
    ]),
    pools: { coins: COINS_BY_THE_HUNDRED },
  },
  read: slotsOf,
  limits: slotLimits,
  speeds,
};

const MODES: Readonly<Record<string, SystemMode>> = { detailed, complete, itembased: itemBased };

export const modes: SystemModes = {
  settings: ["encumbranceOption"],
  mode: () => MODES[String(hostSetting("encumbranceOption"))] ?? null,
};
