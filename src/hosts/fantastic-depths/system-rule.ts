/** The classic and expert encumbrance of Fantastic Depths. */
import { numberAt } from "../../foundry/data";
import { hostSetting } from "../../foundry/settings";
import { exact } from "../../rules/exact";
import type { SystemItem } from "../../rules/gear/things";
import { extraLine } from "../../rules/load/lines";
import { phrase } from "../../rules/phrase";
import type { TableTier } from "../../rules/rulesets/table-data";
import { IN_CN, type ItemData, type SystemMode, type SystemModes, speedFactors, tiersOf } from "../shared/system-rule";
import { speedAtPart } from "./movement";

interface Gear {
  readonly weight?: number | null;
  readonly weightEquipped?: number | null;
  readonly quantity?: number | null;
  readonly isTreasure?: boolean;
  readonly isDropped?: boolean;
}

function weightOf({ system }: ItemData): SystemItem {
  const { weight, weightEquipped, quantity, isDropped }: Gear = system;
  return {
    each: Math.max(0, weight ?? 0),
    eachEquipped: weightEquipped ?? 0,
    quantity: Math.max(0, quantity ?? 0),
    isDropped: isDropped === true,
  };
}

const isBeast = ({ type }: Actor.Implementation): boolean => ["monster", "vehicle"].includes(type);

/** Every limit is a part of the actor's maximum. Monsters and vehicles have full speed to half of it, then half speed. */
function byWeight(usualMax: number, tiers: readonly TableTier[]): SystemMode {
  const factors = speedFactors(tiers);
  return {
    table: { unit: IN_CN, tiers },
    read: weightOf,
    limits(actor) {
      const max = exact(numberAt(actor, "system.encumbrance.max") ?? 0);
      const packed = tiers.slice(0, -1).map(({ upTo = 0 }, at) => {
        if (isBeast(actor)) return (factors[at] ?? 0) > 1 / 2 ? max.div(2) : max;
        return max.mul(exact(upTo)).div(usualMax);
      });
      return max.gt(0) ? { packed } : null;
    },
    speeds: (actor) => factors.map((part) => speedAtPart(actor, part)),
  };
}

const COUNTED_IN_CLASSIC = ["weapon", "ammo", "armor", "treasure"];

const classic: SystemMode = {
  ...byWeight(
    1600,
    tiersOf([
      ["normal", 1, 1600 / 6],
      ["light", 3 / 4, 1600 / 3],
      ["heavy", 1 / 2, 800],
      ["severe", 1 / 4, 1600],
      ["immobile", 0],
    ]),
  ),
  read: (item) =>
    COUNTED_IN_CLASSIC.includes(item.type) || (item.system as Gear).isTreasure
      ? weightOf(item)
      : { ...weightOf(item), each: 0, eachEquipped: 0 },
  extraLines: () => [extraLine(phrase("pool.name.gear"), exact(80), phrase("reason.system"))],
};

const expert = byWeight(
  2400,
  tiersOf([
    ["normal", 1, 400],
    ["light", 3 / 4, 800],
    ["heavy", 1 / 2, 1200],
    ["severe", 1 / 4, 1600],
    ["crushing", 1 / 8, 2400],
    ["immobile", 0],
  ]),
);

const MODES: Readonly<Record<string, SystemMode>> = { classic, expert };

export const modes: SystemModes = {
  settings: ["encumbrance"],
  mode: () => MODES[String(hostSetting("encumbrance"))] ?? null,
};
