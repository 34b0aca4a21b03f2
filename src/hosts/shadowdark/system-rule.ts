/** Shadowdark's gear slots. It has no setting for them, and slows nobody who has too many. */
import { numberAt } from "../../foundry/data";
import type { SystemItem } from "../../rules/gear/things";
import { phrase } from "../../rules/phrase";
import {
  COINS_BY_THE_HUNDRED,
  exactLimits,
  IN_SLOTS,
  type ItemData,
  type SystemMode,
  type SystemModes,
  tiersOf,
} from "../shared/system-rule";
import { shadowdark } from ".";

interface Gear {
  readonly quantity?: number;
  readonly stashed?: boolean;
  readonly slots?: { readonly slots_used?: number; readonly per_slot?: number; readonly free_carry?: number };
}

const GEMS_IN_A_SLOT = 10;

function read({ type, system }: ItemData): SystemItem {
  const { quantity = 1, stashed: isDropped = false, slots = {} }: Gear = system;
  if (type === "Gem") return { each: 1 / GEMS_IN_A_SLOT, quantity, isOnce: true, pool: "gems", isDropped };
  return { each: slots.slots_used ?? 0, bundle: slots.per_slot || 1, free: slots.free_carry ?? 0, quantity, isDropped };
}

const TIERS = tiersOf([
  ["normal", 1, 10],
  ["overloaded", 1],
]);

const gearSlots: SystemMode = {
  table: {
    unit: IN_SLOTS,
    tiers: TIERS,
    pools: {
      coins: { ...COINS_BY_THE_HUNDRED, name: phrase("pool.name.onlyCoins"), free: 1 },
      gems: { name: phrase("pool.name.gems"), round: "up", step: 1 },
    },
  },
  read,
  coin: () => ({ each: 1 / 100, pool: "coins" }),
  limits: (actor) =>
    shadowdark.isCharacter(actor) ? { packed: exactLimits([numberAt(actor, "system.slots") ?? 0]) } : null,
  speeds: (actor) => TIERS.flatMap(() => shadowdark.freeSpeed(actor) ?? []),
};

export const modes: SystemModes = { settings: [], mode: () => gearSlots };
