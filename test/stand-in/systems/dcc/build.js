import { actorSource, builders, fullId, itemSource } from "../sources.js";

const gear = (given, type, system) =>
  itemSource(given, given.type ?? type, {
    weight: given.cn / 10,
    quantity: given.quantity,
    equipped: given.equipped,
    container: fullId(given.containerId) ?? null,
    ...system,
  });

/** Its bonus to AC, and the feet that it costs. */
const ARMOUR = { light: [2, 0], medium: [5, 5], heavy: [8, 10], shield: [1, 0] };

const speed = (feet) => ({ speed: { base: `${feet}'`, value: `${feet}'` } });

export const build = builders({
  character: ({ str = 10, dex = 10, con = 10, wis = 10, ...given }) =>
    actorSource(
      given,
      "Player",
      {
        abilities: Object.fromEntries(
          Object.entries({ str, agl: dex, sta: con, per: wis }).map(([key, value]) => [key, { value, max: value }]),
        ),
        attributes: speed(given.speed),
        details: { level: { value: given.level } },
        currency: { gp: given.coins },
      },
      given.items,
    ),
  npc: (given) => actorSource(given, "NPC", { attributes: speed(given.speed) }, given.items, { linked: false }),
  item: (given) => gear(given, "equipment", given.worth && { value: { gp: String(given.worth) } }),
  container: (given) => gear(given, "container"),
  armour(given) {
    const [bonus, feet] = ARMOUR[given.weightClass];
    return gear(given, "armor", { acBonus: `+${bonus}`, speed: `-${feet}` });
  },
  weapon: (given) =>
    gear(given, "weapon", { damageWeapon: "1d6", melee: given.use !== "missile", thrown: given.use === "thrown" }),
  spell: (given) => itemSource(given, "spell", { level: given.level, lost: given.held === 0 }),
});
