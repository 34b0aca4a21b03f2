import { actorSource, builders, fullId, itemSource } from "../sources.js";

const gear = (given, type, system) =>
  itemSource(given, given.type ?? type, {
    weightCoins: given.cn,
    quantity: given.quantity,
    equipped: given.equipped,
    containerId: fullId(given.containerId) ?? "",
    ...system,
  });

const QUALITIES = { missile: ["missile"], thrown: ["melee", "missile"] };

/** The actor says which spells are memorised, so a spell's source takes that to it in a flag. */
function slotsFor(items) {
  const slots = {};
  for (const [at, spell] of items.filter(({ type }) => type === "Spell").entries()) {
    spell._id ??= fullId(`spell${at}x`);
    const rank = `rank${spell.system.rank}`;
    const memorized = [...(slots[rank]?.memorized ?? []), ...Array(spell.flags.model.held).fill(spell._id)];
    slots[rank] = { max: memorized.length, memorized };
  }
  return slots;
}

export const build = builders({
  character: ({ str = 10, dex = 10, con = 10, wis = 10, level, speed, ...given }) =>
    actorSource(
      given,
      "Adventurer",
      {
        abilities: {
          strength: { score: str },
          dexterity: { score: dex },
          constitution: { score: con },
          wisdom: { score: wis },
        },
        level,
        speed,
        coins: { gold: given.coins },
        arcaneMagic: { spellSlots: slotsFor(given.items) },
      },
      given.items,
    ),
  npc: (given) => actorSource(given, "Creature", { speed: given.speed }, given.items, { linked: false }),
  item: (given) => (given.worth ? gear(given, "Treasure", { cost: given.worth }) : gear(given, "Item")),
  container: (given) => gear(given, "Container"),
  armour: ({ weightClass, bonus, ...given }) =>
    gear(given, "Armor", {
      armorType: weightClass === "shield" ? "shield" : "armor",
      bulk: weightClass === "shield" ? "none" : weightClass,
      ac: weightClass === "shield" ? bonus : 10 + bonus,
    }),
  weapon: (given) => gear(given, "Weapon", { qualities: QUALITIES[given.use] ?? ["melee"] }),
  spell: ({ held, ...given }) =>
    itemSource({ ...given, flags: { ...given.flags, model: { held } } }, "Spell", { rank: given.level }),
});
