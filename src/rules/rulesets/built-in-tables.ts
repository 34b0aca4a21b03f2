/** BEz, Stone, B/X and Item slots, which are only data. */
import { usualTier } from "../load/tiers";
import { type Phrase, phrase } from "../phrase";
import { BY_WEIGHT, sameCost, type Table, type TablePool } from "./table-data";

const BEZ_COMMON = {
  unit: { name: phrase("unit.name.cn"), cn: 1 },
  capacity: {
    by: "rows",
    rows: [
      { upTo: 3, factor: 0.7 },
      { upTo: 5, factor: 0.8 },
      { upTo: 8, factor: 0.9 },
      { upTo: 12, factor: 1 },
      { upTo: 15, factor: 1.1 },
      { upTo: 17, factor: 1.2 },
      { upTo: 18, factor: 1.3 },
    ],
  },
  costs: { kinds: { ...sameCost({ cost: 1 }, ["coin", "gem", "scroll"]), potion: { cost: 10 } }, other: BY_WEIGHT },
} satisfies Partial<Table>;

const BEZ_ADJUSTABLE = { title: phrase("houseRules.bez"), scaling: "strengthScaling", coinWeight: "coinWeight" };

const hint = phrase("houseRules.limitsHint");

export const BEZ: Table = {
  ...BEZ_COMMON,
  id: "bez",
  label: phrase("ruleset.bez"),
  about: phrase("firstRun.about.bez"),
  tiers: [
    { ...usualTier("normal"), upTo: 400 },
    { ...usualTier("light"), upTo: 800, penalties: { speed: 3 / 4, initiative: -5 } },
    { ...usualTier("heavy"), upTo: 1200, penalties: { speed: 1 / 2, initiative: "last" } },
    { ...usualTier("immobile"), penalties: { speed: 0, initiative: "last" } },
  ],
  adjustable: {
    ...BEZ_ADJUSTABLE,
    limits: { key: "bezLimits", label: phrase("houseRules.bezLimits"), hint },
    initiative: "initiative",
    initiativePenalty: "initiativePenalty",
  },
};

export const BEZ_SIX: Table = {
  ...BEZ_COMMON,
  id: "bez-six",
  label: phrase("ruleset.bez-six"),
  about: phrase("firstRun.about.bez-six"),
  tiers: [
    { ...usualTier("normal"), upTo: 400 },
    { ...usualTier("light"), upTo: 800, penalties: { speed: 3 / 4 } },
    { ...usualTier("heavy"), upTo: 1200, penalties: { speed: 1 / 2 } },
    { ...usualTier("severe"), upTo: 1600, penalties: { speed: 1 / 4 } },
    { ...usualTier("crushing"), upTo: 2400, penalties: { speed: 1 / 8 } },
    { ...usualTier("immobile"), penalties: { speed: 0 } },
  ],
  adjustable: { ...BEZ_ADJUSTABLE, limits: { key: "bezSixLimits", label: phrase("houseRules.bezSixLimits") } },
};

const THIRD = "1/3";

export const STONE: Table = {
  id: "stone",
  label: phrase("ruleset.stone"),
  about: phrase("firstRun.about.stone"),
  unit: { name: phrase("unit.name.stones"), one: phrase("unit.name.stone"), cn: 140, slots: true },
  capacity: { by: "strength" },
  roundsUp: true,
  tiers: [
    { ...usualTier("normal"), upTo: "1/3" },
    { ...usualTier("light"), upTo: "2/3", penalties: { speed: 3 / 4 } },
    { ...usualTier("heavy"), upTo: 1, penalties: { speed: 1 / 2 } },
    { ...usualTier("immobile"), penalties: { speed: 0 } },
  ],
  costs: {
    entries: {
      ...sameCost({ cost: 1 }, ["polearm", "halberd", "pike", "poleaxe", "lance", "ten-foot-pole"]),
      ...sameCost({ cost: 1 }, ["two-handed-sword", "morning-star", "flail", "battle-axe"]),
      ...sameCost({ cost: 1 }, ["great-axe", "great-club", "maul"]),
      "standard-rations": { cost: 1, per: 7 },
      "iron-spike": { cost: THIRD, per: 12 },
    },
    kinds: {
      "heavy-armour": { cost: 4 },
      "medium-armour": { cost: 2 },
      ...sameCost({ cost: 1 }, ["light-armour", "shield", "staff"]),
      ...sameCost({ cost: 1, per: 1000, pool: "coins" }, ["coin", "gem"]),
      ...sameCost({ cost: THIRD }, ["weapon", "small-weapon", "sling", "bow", "crossbow", "heavy-crossbow"]),
      ...sameCost({ cost: THIRD }, ["helmet", "water", "lantern", "rope"]),
      missile: { cost: THIRD, per: 20 },
      torch: { cost: THIRD, per: 6 },
      food: { cost: THIRD, per: 7 },
    },
    heavy: { from: 50 },
    other: { cost: "weight", pool: "small" },
  },
  pools: {
    coins: { name: phrase("pool.name.coins"), round: "down", step: THIRD },
    small: { name: phrase("pool.name.small"), round: "down", step: 1 },
  },
};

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
      ...sameCost(BY_WEIGHT, ["belt-pouch", "small-sack", "large-sack", "saddle-bags", "scroll-case"]),
      ...sameCost(BY_WEIGHT, ["small-chest", "chest", "large-chest", "barrel"]),
    },
    kinds: {
      ...sameCost(BY_WEIGHT, ["dagger", "dart", "small-weapon", "weapon", "staff"]),
      ...sameCost(BY_WEIGHT, ["sling", "bow", "crossbow", "heavy-crossbow"]),
      ...sameCost(BY_WEIGHT, ["light-armour", "medium-armour", "heavy-armour", "shield", "helmet"]),
      ...sameCost(BY_WEIGHT, ["backpack", "quiver"]),
      ...sameCost(BY_WEIGHT, ["jewellery", "ring", "amulet", "potion", "dose", "scroll", "wand"]),
      ...sameCost(BY_WEIGHT, ["magic-1", "magic-2", "magic-3"]),
      ...sameCost({ cost: 1 }, ["coin", "gem"]),
    },
    treasure: BY_WEIGHT,
    containers: BY_WEIGHT,
    heavy: { over: 100 },
    other: { cost: 0, pool: "gear" },
  },
  pools: { gear: { name: phrase("pool.name.gear"), flat: 80 } },
};

const startedBundles = (name: Phrase): TablePool => ({ name, round: "up", step: 1 });

export const ITEM_SLOTS: Table = {
  id: "itemSlots",
  label: phrase("ruleset.itemSlots"),
  about: phrase("firstRun.about.itemSlots"),
  unit: { name: phrase("unit.name.slots"), one: phrase("unit.name.slot"), cn: 100, slots: true },
  capacity: { by: "strength", least: 10 },
  roundsUp: true,
  tiers: [
    { ...usualTier("normal"), upTo: 1 },
    { ...usualTier("heavy"), upTo: 2, penalties: { speed: 1 / 2 } },
    { ...usualTier("immobile"), penalties: { speed: 0 } },
  ],
  wornFree: true,
  costs: {
    entries: {
      // Two-handed weapons, on a host that does not mark them.
      ...sameCost({ cost: 2 }, ["two-handed-sword", "great-axe", "great-club", "maul"]),
      ...sameCost({ cost: 2 }, ["polearm", "halberd", "pike", "poleaxe"]),
      ...sameCost({ cost: 0 }, ["belt-pouch", "small-sack", "large-sack"]),
      "iron-spike": { cost: 1, per: 10, pool: "spikes" },
    },
    twoHanded: { cost: 2 },
    kinds: {
      "heavy-armour": { cost: 3 },
      "medium-armour": { cost: 2 },
      ...sameCost({ cost: 1, per: 100, pool: "coins" }, ["coin", "gem"]),
      ...sameCost({ cost: 1, per: 20, pool: "missiles" }, ["missile", "dart"]),
      torch: { cost: 1, per: 3, pool: "torches" },
      food: { cost: 1, per: 3, pool: "food" },
      ...sameCost({ cost: 1, per: 3, pool: "flasks" }, ["oil", "potion"]),
      ...sameCost({ cost: 0 }, ["ring", "amulet", "jewellery", "backpack", "quiver"]),
    },
    light: { under: 10, cost: 1, per: 10, pool: "small" },
    other: { cost: 1, perCn: 200 },
  },
  pools: {
    coins: startedBundles(phrase("pool.name.coins")),
    missiles: startedBundles(phrase("pool.name.missiles")),
    spikes: startedBundles(phrase("pool.name.spikes")),
    torches: startedBundles(phrase("pool.name.torches")),
    food: startedBundles(phrase("pool.name.food")),
    flasks: startedBundles(phrase("pool.name.flasks")),
    small: { name: phrase("pool.name.small"), round: "down", step: 1 },
  },
};
