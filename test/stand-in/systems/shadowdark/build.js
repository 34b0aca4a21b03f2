import { actorSource, builders, itemSource } from "../sources.js";

export const PROPERTIES = Object.fromEntries(
  Object.entries({
    Finesse: "rqQwpoeWEqi0ZcYK",
    Shield: "61gM0DuJQwLbIBwu",
    Thrown: "c35ROL1nXwC840kC",
    "Two-Handed": "b6Gm2ULKj2qyy2xJ",
    Versatile: "qEIYaQ9j2EUmSrx6",
  }).map(([name, id]) => [name, `Compendium.shadowdark.properties.Item.${id}`]),
);

/** The system has no weights. So that a test can give one, it goes where the module keeps that of an item it makes. */
function gear({ cn, flags = {}, ...given }, type, system) {
  const weighed = { ...flags, burthen: { weight: cn, ...flags.burthen } };
  const { quantity, equipped } = given;
  return itemSource({ ...given, flags: weighed }, given.type ?? type, { quantity, equipped, ...system });
}

const slotsFor = ({ cn, quantity }) => ({
  per_slot: quantity > 1 && cn < 100 ? 10 : 1,
  slots_used: Math.max(1, Math.round(cn / 100)),
});

/** Its base, the score that adds to it, its bonus, and its slots. */
const ARMOUR = { light: [11, "dex", 0, 1], medium: [13, "dex", 0, 2], heavy: [15, "", 0, 3], shield: [0, "", 2, 1] };
const USES = { thrown: [PROPERTIES.Thrown], finesse: [PROPERTIES.Finesse] };

const attributes = () => ({ hp: { value: 8, max: 8 } });

export const build = builders({
  character: ({ str = 10, dex = 10, con = 10, wis = 10, ...given }) =>
    actorSource(
      given,
      "Player",
      {
        abilities: { str: { value: str }, dex: { value: dex }, con: { value: con }, wis: { value: wis } },
        attributes: attributes(),
        level: { value: given.level },
        coins: { gp: given.coins },
      },
      given.items,
    ),
  npc: (given) => actorSource(given, "NPC", { move: "near", attributes: attributes() }, given.items, { linked: false }),
  item: (given) =>
    gear(given, "Basic", { slots: slotsFor(given), ...(given.worth && { treasure: true, cost: { gp: given.worth } }) }),
  container: (given) => gear(given, "Basic", { slots: { slots_used: 0 } }),
  armour(given) {
    const [base, attribute, modifier, slots_used] = ARMOUR[given.weightClass];
    return gear(given, "Armor", { ac: { base, attribute, modifier }, slots: { slots_used } });
  },
  weapon: (given) =>
    gear(given, "Weapon", {
      type: given.use === "missile" ? "ranged" : "melee",
      damage: { oneHanded: "d6" },
      ammoClass: "",
      properties: USES[given.use] ?? [],
    }),
  spell: (given) => itemSource(given, "Spell", { tier: given.level, lost: given.held === 0 }),
});
