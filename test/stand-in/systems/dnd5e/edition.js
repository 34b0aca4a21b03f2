import { mapKeys } from "../sources.js";
import { AC_FORMULAS, ATTACK_TYPES, SPEEDS } from "./config.js";

const FORMULAS = { default: "@attributes.ac.armor + @attributes.ac.dex", ...AC_FORMULAS };

/** What 5.x does differently from 6.x. */
export const FIFTH = {
  armorClasses: {
    flat: {},
    natural: {},
    custom: {},
    ...mapKeys(Object.keys(FORMULAS), (id) => ({ formula: FORMULAS[id] })),
  },
  shims: { "system.attributes.movement.speed": "system.attributes.movement.walk" },
  speeds: (movement) => movement,
  movement: { ...mapKeys(SPEEDS, () => ""), bonus: "", units: null, hover: false },
  ac: { calc: "default", flat: null, formula: "" },
  init: { ability: "", bonus: "" },
  ability: { bonuses: { check: "", save: "" } },
  bonuses: {
    bonuses: {
      ...mapKeys(ATTACK_TYPES, () => ({ attack: "", damage: "" })),
      abilities: { check: "", save: "", skill: "" },
    },
  },
  speedPaths: SPEEDS.map((type) => `attributes.movement.${type}`),
  numberPaths: [],
  rollPaths: {
    attack: (type) => [`bonuses.${type}.attack`],
    damage: (type) => [`bonuses.${type}.damage`],
    check: (ability) => [`abilities.${ability}.bonuses.check`, "bonuses.abilities.check"],
    save: (ability) => [`abilities.${ability}.bonuses.save`, "bonuses.abilities.save"],
    initiative: () => ["attributes.init.bonus"],
  },
  migrate: () => {},
  prepareBase: () => {},
  armourDrag: () => 0,

  prepareArmourClass({ attributes: { ac }, abilities }, { armour, shield }, work) {
    // A flat AC ends here: the bonus stays unevaluated text, and `dex` is never set.
    if (ac.calc === "flat") {
      ac.value = Number(ac.flat);
      return;
    }
    if (ac.calc === "natural") ac.base = Number(ac.flat);
    else {
      if (armour) Object.assign(ac, { equippedArmor: armour, armor: armour.system.armor.value ?? ac.armor });
      const cap = armour?.system.armor.dex ?? Number.POSITIVE_INFINITY;
      ac.dex = armour?.system.type.value === "heavy" ? 0 : Math.min(cap, abilities.dex.mod);
      ac.base = work(ac.calc === "custom" ? ac.formula : FORMULAS[ac.calc]);
    }
    if (shield) Object.assign(ac, { equippedShield: shield, shield: shield.system.armor.value ?? 0 });
    Object.assign(ac, { min: work(ac.min), bonus: work(ac.bonus) });
    ac.value = Math.max(ac.min, ac.base + ac.shield + ac.bonus + ac.cover);
  },
};
