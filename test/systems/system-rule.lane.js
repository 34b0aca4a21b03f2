import { describe, expect, it } from "vitest";
import { play, TABLES } from "../hosts/contract/play.js";
import { createLuck } from "../simulation/luck.js";
import { mergeObject } from "../stand-in/objects.js";

const INVENTORIES = Number(process.env.INVENTORIES ?? 500);

const oseSheet = ({ system: { encumbrance, movement } }) => ({
  loads: "packedValue" in encumbrance ? [encumbrance.equippedValue, encumbrance.packedValue] : [encumbrance.value],
  walk: movement.encounter,
});

/** dnd5e slows an actor by an effect that it writes after an update. Here that write is caught, and made on a copy. */
async function dnd5eSheet(actor, { ActiveEffect, Actor }) {
  const effects = [];
  ActiveEffect.implementation.create = (data) => effects.push(data);
  await actor.updateEncumbrance();
  delete ActiveEffect.implementation.create;
  const slowed = effects.length > 0 ? new Actor.implementation({ ...actor.toObject(), effects }) : actor;
  const { encumbrance, movement } = slowed.system.attributes;
  return { loads: [encumbrance.value], walk: movement.walk, actor: slowed };
}

/** For each system: its modes' settings, what its own code says, and what else of a character bears on that. */
const SYSTEMS = {
  ose: {
    modes: [
      ["detailed", { encumbranceOption: "detailed" }],
      ["complete", { encumbranceOption: "complete" }],
      ["item-based", { encumbranceOption: "itembased" }],
      ["item-based, with Strength", { encumbranceOption: "itembased", encumbranceItemStrengthMod: true }],
    ],
    sheet: oseSheet,
    actor: ({ pick, chance }) => ({
      encumbrance: { max: pick([1600, 1600, 1600, 16, 12, 2000]) },
      movement: { base: pick([120, 120, 90]) },
      config: { movementAuto: chance(0.9) },
    }),
    item: ({ pick, chance }, quantity) => ({
      quantity: { value: quantity },
      ...(chance(0.3) && { itemslots: pick([0, 0.34, 1, 2]) }),
    }),
    container: ["container", "containerId"],
  },
  dnd5e: {
    modes: [
      ["normal", { encumbrance: "normal" }],
      ["variant", { encumbrance: "variant" }],
      ["variant, in kilograms", { encumbrance: "variant", metricWeightUnits: true }],
      ["normal, with weightless coins", { encumbrance: "normal", currencyWeight: false }],
    ],
    sheet: dnd5eSheet,
    actor: ({ pick }) => ({
      traits: { size: pick(["med", "med", "sm", "tiny", "lg"]) },
      attributes: { movement: { walk: String(pick([30, 25, 20, 40])) } },
    }),
    item: ({ between }, quantity, { type }) =>
      type === "container" ? { currency: { sp: between(0, 300) } } : { quantity },
    container: ["container", "container"],
  },
  "fantastic-depths": {
    modes: [
      ["classic", { encumbrance: "classic" }],
      ["expert", { encumbrance: "expert" }],
    ],
    sheet: ({ system: { encumbrance } }) => ({ loads: [encumbrance.value], walk: encumbrance.mv / 3 }),
    actor: ({ pick }) => ({ encumbrance: { max: pick([0, 0, 1000, 3000]) }, movement: { max: pick([120, 120, 90]) } }),
    item: ({ chance }, quantity) => ({ quantity, isDropped: chance(0.1) }),
    container: [null, "containerId"],
  },
  dolmenwood: {
    modes: [
      ["weight", { encumbranceMethod: "weight" }],
      ["slots", { encumbranceMethod: "slots" }],
    ],
    sheet({ system: { encumbranceResult: result, final } }) {
      return {
        loads: result.stowed ? [result.equipped.current, result.stowed.current] : [result.current],
        walk: final.speed,
      };
    },
    actor: ({ pick }) => ({
      speed: pick([40, 40, 30]),
      adjustments: {
        speed: pick([0, 0, 5]),
        coinCapacity: pick([0, 0, 200]),
        slotCapacity: { equipped: pick([0, 0, 1]), stowed: pick([0, 0, 2]) },
      },
    }),
    item: ({ chance, pick }, quantity, { type }) =>
      type === "Container"
        ? { ignoreEncumbrance: chance(0.3) }
        : { quantity, ...(chance(0.5) && { weightSlots: pick([1, 1, 2]), stackSize: pick([1, 3, 20]) }) },
    container: ["Container", "containerId"],
  },
  shadowdark: {
    modes: [["gear slots", {}]],
    sheet({ system }) {
      const { total } = system.getSlotUsage();
      return { loads: [total], walk: 30, isOver: total > system.slots };
    },
    actor: () => ({}),
    item: ({ chance }, quantity) => ({ quantity, stashed: chance(0.1) }),
    container: [null, null],
  },
};

function randomCharacter({ model }, system, gear, luck) {
  const { between, chance, pick } = luck;
  const [containerType, containerKey] = system.container;
  const isContainer = ({ type, system }) => type === containerType || (!containerType && system.container === true);
  const containers = gear.filter(isContainer);
  const bags = containers.length > 0 ? Array.from({ length: between(0, 2) }, () => pick(containers)) : [];
  const others = Array.from({ length: between(0, 14) }, () => pick(gear));
  // A second stack of one name, which Shadowdark does not carry free.
  const drawn = [...bags, ...others, ...others.slice(0, between(0, 1))];
  const idAt = (at) => `gear${String(at).padStart(12, "0")}`;
  const items = drawn.map((source, at) => {
    const isPacked = at >= bags.length && bags.length > 0 && chance(0.4);
    const state = {
      ...system.item(luck, chance(0.7) ? 1 : between(0, 12), source),
      ...(containerKey && { [containerKey]: isPacked ? idAt(between(0, bags.length - 1)) : "" }),
      equipped: !isPacked && chance(0.4),
    };
    return mergeObject(structuredClone(source), { _id: idAt(at), system: state });
  });
  const source = model.build.character({ str: between(3, 18), coins: pick([0, between(1, 250), between(1, 1500)]) });
  return mergeObject(
    { ...source, _id: "randomCharacter0", items: [...(source.items ?? []), ...items] },
    { system: system.actor(luck) },
  );
}

const NEWEST = TABLES.filter(({ core, model }) => model.id in SYSTEMS && core === Math.max(...model.generations));
const figure = (number) => Math.round(number * 1e6) / 1e6;

describe.each(NEWEST)("$title", (table) => {
  const system = SYSTEMS[table.model.id];
  const packs = table.packs();
  // Shadowdark keeps its Light spells among its gear.
  const gear = (packs.gear ?? packs.catalog).filter(({ system }) => !system.light?.template?.startsWith("lightSpell"));

  it.each(system.modes)(
    `in the mode %s, random inventories have the system's own load and speed`,
    async (mode, chosen) => {
      const settings = Object.entries(chosen).map(([key, value]) => [`${table.model.id}.${key}`, value]);
      const { gm, world } = await play({ ...table, needsButtons: true }, "gameSystem", Object.fromEntries(settings));
      await world.quiet();
      const luck = createLuck(`${table.model.id} ${mode}`);
      // An option of a mode changes little, and dnd5e is slow to prepare.
      const count = Object.keys(chosen).length > 1 ? INVENTORIES / 10 : INVENTORIES;
      const tiers = new Set();
      for (let round = 0; round < count; round++) {
        const made = new gm.Actor.implementation(randomCharacter(table, system, gear, luck));
        const { actor = made, loads, walk, isOver } = await system.sheet(made, gm);
        const rating = gm.buttons.ratingOf(actor);
        const ours = {
          loads: rating.tracks.map(({ load }) => figure(load.valueOf())),
          walk: figure(rating.band.penalties.setBySystem.walk),
          isOver: isOver === undefined ? undefined : rating.tier !== "normal",
        };
        const names = `inventory ${round}: ${actor.items.map(({ name }) => name)}`;
        expect(ours, names).toEqual({ loads: loads.map(figure), walk: figure(walk), isOver });
        tiers.add(rating.tier);
      }
      expect(tiers.size).toBeGreaterThan(1);
    },
    600_000,
  );
});
