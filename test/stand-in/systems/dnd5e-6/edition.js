import { AC_FORMULAS, ATTACK_TYPES, SPEEDS } from "../dnd5e/config.js";
import { mapKeys } from "../sources.js";

const armorClasses = {
  natural: { formula: "@attributes.ac.flat" },
  armored: { formula: "@attributes.ac.armor + @attributes.ac.clamped.dex", armored: true },
  unarmored: { formula: "10 + @abilities.dex.mod", armored: false },
  ...mapKeys(Object.keys(AC_FORMULAS), (id) => ({ formula: AC_FORMULAS[id], armored: false })),
};

const MOVED = Object.fromEntries([
  ...SPEEDS.map((type) => [`attributes.movement.${type}`, `attributes.movement.speeds.${type}`]),
  ...ATTACK_TYPES.flatMap((type) =>
    ["attack", "damage"].map((roll) => [`bonuses.${type}.${roll}`, `rolls.${roll}.${type}.bonus`]),
  ),
  ...["check", "save", "skill"].map((roll) => [`bonuses.abilities.${roll}`, `rolls.ability.${roll}.bonus`]),
  ["attributes.init.bonus", "attributes.init.roll.bonus"],
]);

const bonus = () => ({ bonus: "" });
const byAttackType = () => ({ ...bonus(), ...mapKeys(ATTACK_TYPES, bonus) });

function migrateArmourClass(ac) {
  if (!ac?.calc) return;
  if (ac.calc === "flat") ac.override = ac.flat;
  else if (ac.calc === "natural") ac.calcs = ["natural"];
  else if (ac.calc === "custom") ac.formulas = [{ formula: ac.formula }];
  else if (ac.calc !== "default") ac.calcs = ["unarmored", "armored", ac.calc];
  delete ac.calc;
  delete ac.formula;
}

export const SIXTH = {
  armorClasses,
  shims: Object.fromEntries(Object.entries(MOVED).map(([old, now]) => [`system.${old}`, `system.${now}`])),
  speeds: (movement) => movement.speeds,
  movement: { speeds: mapKeys(SPEEDS, () => ""), bonus: "", multiplier: 1, units: null, hover: false },
  ac: { calcs: ["unarmored", "armored"], flat: null, formulas: [], override: null },
  init: { ability: "", roll: bonus() },
  ability: mapKeys(["attack", "check", "save"], () => ({ roll: bonus() })),
  bonuses: {
    rolls: { attack: byAttackType(), damage: byAttackType(), ability: mapKeys(["check", "save", "skill"], bonus) },
  },
  speedPaths: SPEEDS.map((type) => `attributes.movement.speeds.${type}`),
  numberPaths: ["attributes.movement.multiplier", "attributes.ac.override"],
  rollPaths: {
    attack: (type, ability) => [
      "rolls.attack.bonus",
      `rolls.attack.${type}.bonus`,
      `abilities.${ability}.attack.roll.bonus`,
    ],
    damage: (type) => ["rolls.damage.bonus", `rolls.damage.${type}.bonus`],
    check: (ability) => [`abilities.${ability}.check.roll.bonus`, "rolls.ability.check.bonus"],
    save: (ability) => [`abilities.${ability}.save.roll.bonus`, "rolls.ability.save.bonus"],
    initiative: () => ["attributes.init.roll.bonus"],
  },

  migrate(source, { getProperty, setProperty }) {
    migrateArmourClass(source.attributes?.ac);
    // A species keeps its speeds under `movement`, an actor under `attributes.movement`.
    const species = SPEEDS.map((type) => [`movement.${type}`, `movement.speeds.${type}`]);
    for (const [old, now] of [...Object.entries(MOVED), ...species]) {
      const value = getProperty(source, old);
      if (value === undefined) continue;
      setProperty(source, now, value);
      const steps = old.split(".");
      delete getProperty(source, steps.slice(0, -1).join("."))[steps.at(-1)];
    }
  },

  prepareBase({ attributes: { ac } }) {
    Object.assign(ac, { calcs: new Set(ac.calcs), calc: "", formula: "" });
  },

  armourDrag: ({ attributes, abilities }) =>
    attributes.ac.equippedArmor?.system.strength > abilities.str.value ? 10 : 0,

  prepareArmourClass({ attributes: { ac }, abilities }, { armour, shield }, work) {
    ac.flat ||= 0;
    if (ac.calc === "flat") ac.override = ac.flat;
    if (armour) Object.assign(ac, { equippedArmor: armour, armor: armour.system.armor.value ?? ac.armor });
    if (shield) Object.assign(ac, { equippedShield: shield, shield: shield.system.armor.value ?? 0 });
    const cap = armour?.system.armor.dex ?? Number.POSITIVE_INFINITY;
    const heavy = armour?.system.type.value === "heavy";
    ac.clamped = mapKeys(Object.keys(abilities), (key) => (heavy ? 0 : Math.min(cap, abilities[key].mod)));
    ac.dex = ac.clamped.dex;
    const chosen = Object.keys(armorClasses).filter((id) => ac.calcs.has(id) || id === ac.calc);
    const [best = { calc: "natural", formula: "@attributes.ac.flat", base: ac.flat }] = [
      ...chosen.map((id) => ({ id, ...armorClasses[id] })),
      ...ac.formulas,
    ]
      .filter(({ armored = Boolean(armour) }) => armored === Boolean(armour))
      .map(({ id = "custom", formula }) => ({ calc: id, formula, base: work(formula) }))
      .sort((a, b) => b.base - a.base);
    Object.assign(ac, best, { min: work(ac.min), bonus: work(ac.bonus) });
    ac.value = ac.override ?? Math.max(ac.min, ac.base + ac.shield + ac.bonus + ac.cover);
  },
};
