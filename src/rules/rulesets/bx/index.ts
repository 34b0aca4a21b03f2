import { phrase } from "../../phrase";
import { allAt, BY_WEIGHT, type Table } from "../table-data";
import { usualTier } from "../usual-tiers";

export const BX: Table = {
  id: "bx",
  label: phrase("ruleset.bx"),
  about: phrase("firstRun.about.bx"),
  unit: { name: phrase("unit.name.cn"), cn: 1 },
  capacity: { by: "nothing" },
  tiers: [
    { ...usualTier("normal"), upTo: 400 },
    { ...usualTier("light"), upTo: 600, penalties: { speed: 3 / 4 } },
    { ...usualTier("heavy"), upTo: 800, penalties: { speed: 1 / 2 } },
    { ...usualTier("severe"), upTo: 1600, penalties: { speed: 1 / 4 } },
    { ...usualTier("immobile"), penalties: { speed: 0 } },
  ],
  costs: {
    // Containers, on a host that does not tell them from other gear.
    entries: {
      ...allAt(BY_WEIGHT, ["belt-pouch", "small-sack", "large-sack", "saddle-bags", "scroll-case"]),
      ...allAt(BY_WEIGHT, ["small-chest", "chest", "large-chest", "barrel"]),
    },
    kinds: {
      ...allAt(BY_WEIGHT, ["dagger", "dart", "small-weapon", "weapon", "staff"]),
      ...allAt(BY_WEIGHT, ["sling", "bow", "crossbow", "heavy-crossbow"]),
      ...allAt(BY_WEIGHT, ["light-armour", "medium-armour", "heavy-armour", "shield", "helmet"]),
      ...allAt(BY_WEIGHT, ["backpack", "quiver"]),
      ...allAt(BY_WEIGHT, ["jewellery", "ring", "amulet", "potion", "dose", "scroll", "wand"]),
      ...allAt(BY_WEIGHT, ["magic-1", "magic-2", "magic-3"]),
      ...allAt({ cost: 1 }, ["coin", "gem"]),
    },
    treasure: BY_WEIGHT,
    containers: BY_WEIGHT,
    heavy: { over: 100 },
    other: { cost: 0, pool: "gear" },
  },
  pools: { gear: { name: phrase("pool.name.gear"), flat: 80 } },
};
