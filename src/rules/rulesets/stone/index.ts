import { phrase } from "../../phrase";
import { allAt, type Table } from "../table-data";
import { usualTier } from "../usual-tiers";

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
      ...allAt({ cost: 1 }, ["polearm", "halberd", "pike", "poleaxe", "lance", "ten-foot-pole"]),
      ...allAt({ cost: 1 }, ["two-handed-sword", "morning-star", "flail", "battle-axe"]),
      ...allAt({ cost: 1 }, ["great-axe", "great-club", "maul"]),
      "standard-rations": { cost: 1, per: 7 },
      "iron-spike": { cost: THIRD, per: 12 },
    },
    kinds: {
      "heavy-armour": { cost: 4 },
      "medium-armour": { cost: 2 },
      ...allAt({ cost: 1 }, ["light-armour", "shield", "staff"]),
      ...allAt({ cost: 1, per: 1000, pool: "coins" }, ["coin", "gem"]),
      ...allAt({ cost: THIRD }, ["weapon", "small-weapon", "sling", "bow", "crossbow", "heavy-crossbow"]),
      ...allAt({ cost: THIRD }, ["helmet", "water", "lantern", "rope"]),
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
