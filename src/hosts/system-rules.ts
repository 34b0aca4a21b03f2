/** Makes the ruleset `gameSystem` from an adapter's mode. Only a world that plays or previews it downloads this. */

import { hostSetting } from "../foundry/settings";
import { KINDS } from "../rules/gear/kinds";
import type { SystemItem, Thing } from "../rules/gear/things";
import type { LoadInput, Ruleset } from "../rules/load/ruleset";
import { deepEqual } from "../rules/memoize";
import type { Penalties } from "../rules/penalties";
import { phrase } from "../rules/phrase";
import { GAME_SYSTEM_ID } from "../rules/rulesets/list";
import { freeCarryLines, systemItemCost } from "../rules/rulesets/system-items";
import { tableRuleset } from "../rules/rulesets/table";
import { BY_WEIGHT } from "../rules/rulesets/table-data";
import { host } from ".";
import { dnd5e } from "./dnd5e";
import { modes as dnd5eModes } from "./dnd5e/system-rule";
import { dolmenwood } from "./dolmenwood";
import { modes as dolmenwoodModes } from "./dolmenwood/system-rule";
import { fantasticDepths } from "./fantastic-depths";
import { modes as fantasticDepthsModes } from "./fantastic-depths/system-rule";
import { ose } from "./ose";
import { modes as oseModes } from "./ose/system-rule";
import { shadowdark } from "./shadowdark";
import { modes as shadowdarkModes } from "./shadowdark/system-rule";
import { NOT_COUNTED, type SystemMode } from "./shared/system-rule";

const MODES = new Map([
  [ose, oseModes],
  [dnd5e, dnd5eModes],
  [fantasticDepths, fantasticDepthsModes],
  [dolmenwood, dolmenwoodModes],
  [shadowdark, shadowdarkModes],
]);

type Items = Pick<ReadonlyMap<string, Item.Implementation>, "get">;

export interface SystemRule {
  readonly ruleset: Ruleset;
  /** The things as the system counts them: with its costs, and with none of the module's marks that it ignores. */
  read(things: readonly Thing[], items: Items): Thing[];
  /** What the system's rule changes in an actor's input. An actor that it rates is no carrier, whatever its flag. */
  inputFor(actor: Actor.Implementation, things: readonly Thing[]): Partial<LoadInput>;
  /** The same penalties, unless the sheet still shows another speed than they lead to. */
  asOnSheet(actor: Actor.Implementation, penalties: Penalties): Penalties;
}

/** For a typed hoard, whose things have no items yet. */
function asItWouldBeMade({ name, kind, count, cn, worth }: Thing, mode: SystemMode): SystemItem {
  const made = { name, kind, quantity: count.valueOf(), cn: cn.valueOf(), worth: worth ?? 0 };
  return mode.read({ name, ...host().inventory.make(made) });
}

function rulesetOf(mode: SystemMode): Ruleset {
  const about = phrase("firstRun.about.gameSystem", { system: game.system.title });
  const named = { id: GAME_SYSTEM_ID, label: phrase("ruleset.gameSystem"), about };
  return tableRuleset(
    { ...named, capacity: { by: "nothing" }, costs: { other: BY_WEIGHT }, ...mode.table },
    {
      costOf: (thing, onCarrier) =>
        onCarrier ? null : systemItemCost(thing, thing.system ?? asItWouldBeMade(thing, mode)),
      allowances: freeCarryLines,
      extraLines: ({ things, systemLimits }) => (systemLimits && mode.extraLines?.(things)) || [],
    },
  );
}

function systemItemOf({ id, purse, count }: Thing, items: Items, mode: SystemMode): SystemItem {
  const item = items.get(purse?.holderId ?? id) ?? null;
  if (purse && mode.coin) return { ...mode.coin(item), quantity: count.valueOf() };
  return item ? mode.read(item) : NOT_COUNTED;
}

function ruleOf(mode: SystemMode): SystemRule {
  const hasContainers = host().inventory.paths.container !== null;
  // The rules cache by a thing's identity, so an unchanged item must keep its thing.
  const known = new WeakMap<Thing, Thing>();

  function readThing(thing: Thing, items: Items): Thing {
    const system = { ...systemItemOf(thing, items, mode), units: thing.units };
    const last = known.get(thing);
    if (last && deepEqual(last.system, system)) return last;
    // The rules never let a burden be packed or set down, but a system does.
    const isPutAway = KINDS[thing.kind].burden && (system.isDropped || (hasContainers && thing.containerId));
    const read: Thing = {
      ...thing,
      system,
      kind: isPutAway ? "gear" : thing.kind,
      dropped: system.isDropped ?? false,
      weightless: system.isWeightless ?? false,
      containerId: hasContainers ? thing.containerId : null,
      capacity: hasContainers && thing.capacity ? { ...thing.capacity, spills: false, heaviest: null } : null,
    };
    known.set(thing, read);
    return read;
  }

  return {
    ruleset: rulesetOf(mode),
    read: (things, items) => things.map((thing) => readThing(thing, items)),
    asOnSheet(actor, penalties) {
      const shown = penalties.setBySystem && mode.speedOnSheet?.(actor);
      if (!shown || shown.walk === penalties.setBySystem?.walk) return penalties;
      // A speed of 0 means a standstill, whatever else is said.
      return { ...penalties, speed: shown.walk > 0 ? penalties.speed || 1 : 0, setBySystem: shown };
    },
    inputFor(actor, things) {
      const systemLimits = mode.limits(actor, things);
      if (!systemLimits) return { hostSlows: false, systemLimits, systemSpeeds: null };
      const speeds = mode.speeds(actor);
      const systemSpeeds = Object.fromEntries(mode.table.tiers.map(({ tier }, at) => [tier, speeds[at]]));
      return { hostSlows: false, ignoreSpeed: false, carrier: null, systemLimits, systemSpeeds };
    },
  };
}

let current: { readonly settings: string; readonly rule: SystemRule | null } | undefined;

/** By the system's settings as they now are. Null where it has no rule, or plays one that Burthen cannot follow. */
export function systemRule(): SystemRule | null {
  const modes = MODES.get(host());
  if (!modes) return null;
  const settings = modes.settings.map(hostSetting).join();
  if (current?.settings !== settings) {
    const mode = modes.mode();
    current = { settings, rule: mode && ruleOf(mode) };
  }
  return current.rule;
}
