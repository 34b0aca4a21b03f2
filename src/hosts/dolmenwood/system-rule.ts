/** Dolmenwood's encumbrance by weight and by slots. */
import { numberAt } from "../../foundry/data";
import { hostSetting } from "../../foundry/settings";
import type { SystemItem } from "../../rules/gear/things";
import type { Speed } from "../../rules/penalties";
import type { TableTier } from "../../rules/rulesets/table-data";
import { unpenalisedNumber } from "../shared/numbers";
import { speedFromWalk } from "../shared/speed";
import {
  COIN_WEIGHT_TIERS,
  COINS_BY_THE_HUNDRED,
  exactLimits,
  IN_CN,
  IN_SLOTS,
  type ItemData,
  NOT_COUNTED,
  type SystemMode,
  type SystemModes,
  speedFactors,
  TWO_TRACKS,
  tiersOf,
} from "../shared/system-rule";
import { dolmenwood } from ".";
import { freeWalkOf } from "./penalties";

interface Gear {
  readonly weightCoins?: number;
  readonly weightSlots?: number;
  readonly stackSize?: number;
  readonly quantity?: number;
  readonly ignoreEncumbrance?: boolean;
}

/** A container is free, and a quantity of 0 counts as 1. */
function readItem({ type, system }: ItemData, costOf: (gear: Gear) => Omit<SystemItem, "quantity">): SystemItem {
  const gear: Gear = system;
  if (type === "Container") return { ...NOT_COUNTED, isWeightless: gear.ignoreEncumbrance === true };
  return { ...costOf(gear), quantity: gear.quantity || 1 };
}

/** Adjustments and traits are added after the load has slowed the base speed. */
function speedsIn(tiers: readonly TableTier[], actor: Actor.Implementation): Speed[] {
  const base = unpenalisedNumber(actor, "system.speed");
  const added = (freeWalkOf(actor) ?? 0) - (numberAt(actor, "system.final.baseSpeed") ?? 0);
  return speedFactors(tiers).flatMap((part) => speedFromWalk(Math.max(0, Math.floor(base * part) + added)) ?? []);
}

const adjusted = (actor: Actor.Implementation, adjustment: string, limits: readonly number[]) =>
  exactLimits(limits.map((limit) => limit + (numberAt(actor, `system.adjustments.${adjustment}`) ?? 0)));

const weight: SystemMode = {
  table: { unit: IN_CN, tiers: COIN_WEIGHT_TIERS },
  read: (item) => readItem(item, ({ weightCoins }) => ({ each: weightCoins ?? 0 })),
  coin: () => ({ each: 1 }),
  limits: (actor) =>
    dolmenwood.isCharacter(actor) ? { packed: adjusted(actor, "coinCapacity", [400, 600, 800, 1600]) } : null,
  speeds: (actor) => speedsIn(COIN_WEIGHT_TIERS, actor),
};

/** The sheet shows the last limits, but slows nobody further for passing them. */
const SLOT_TIERS = tiersOf([
  ["normal", 1, 10, 3],
  ["light", 3 / 4, 12, 5],
  ["heavy", 1 / 2, 14, 7],
  ["severe", 1 / 4, 16, 10],
  ["overloaded", 1 / 4],
]);

const slots: SystemMode = {
  table: { unit: IN_SLOTS, tracks: TWO_TRACKS, tiers: SLOT_TIERS, pools: { coins: COINS_BY_THE_HUNDRED } },
  read: (item) =>
    readItem(item, ({ weightSlots, stackSize }) => ({ each: weightSlots ?? 0, bundle: Math.max(1, stackSize ?? 1) })),
  coin: () => ({ each: 1 / 100, pool: "coins" }),
  limits: (actor) =>
    dolmenwood.isCharacter(actor)
      ? {
          equipped: adjusted(actor, "slotCapacity.equipped", [3, 5, 7, 10]),
          packed: adjusted(actor, "slotCapacity.stowed", [10, 12, 14, 16]),
        }
      : null,
  speeds: (actor) => speedsIn(SLOT_TIERS, actor),
};

const MODES: Readonly<Record<string, SystemMode>> = { weight, slots };

export const modes: SystemModes = {
  settings: ["encumbranceMethod"],
  mode: () => MODES[String(hostSetting("encumbranceMethod"))] ?? null,
};
