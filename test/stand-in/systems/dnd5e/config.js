import { mapKeys } from "../sources.js";

export const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];
export const ATTACK_TYPES = ["mwak", "rwak", "msak", "rsak"];
export const POUNDS = { lb: 1, kg: 2.5, tn: 2000, Mg: 2500 };
export const NO_COINS = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };
export const IMMOBILE = ["grappled", "paralyzed", "petrified", "restrained", "unconscious"];
export const ENCUMBRANCE_STATUSES = ["encumbered", "heavilyEncumbered", "exceedingCarryingCapacity"];

export const AC_FORMULAS = {
  mage: "13 + @abilities.dex.mod",
  draconic: "13 + @abilities.dex.mod",
  unarmoredMonk: "10 + @abilities.dex.mod + @abilities.wis.mod",
  unarmoredBarb: "10 + @abilities.dex.mod + @abilities.con.mod",
  unarmoredBard: "10 + @abilities.dex.mod + @abilities.cha.mod",
};

export const SETTINGS = {
  encumbrance: "none",
  currencyWeight: true,
  metricWeightUnits: false,
  metricLengthUnits: false,
  rulesVersion: "modern",
  restVariant: "normal",
  allowRests: true,
  initiativeDexTiebreaker: false,
  initiativeScore: "none",
};

export const staticId = (name) => `dnd5e${name}`.padEnd(16, "0").slice(0, 16);

export const systemConfig = (armorClasses) => ({
  armorClasses,
  currencies: mapKeys(Object.keys(NO_COINS), (abbreviation) => ({ abbreviation })),
  movementTypes: mapKeys(SPEEDS, (type) => ({ walkFallback: type === "climb" || type === "swim" })),
  movementUnits: {
    ft: { conversion: 1 },
    mi: { conversion: 5280 },
    m: { conversion: 10 / 3 },
    km: { conversion: 10000 / 3 },
  },
  weightUnits: mapKeys(Object.keys(POUNDS), (unit) => ({ conversion: POUNDS[unit] })),
  restTypes: {
    short: { duration: { normal: 60, gritty: 480, epic: 1 } },
    long: { duration: { normal: 480, gritty: 10080, epic: 60 }, newDay: true, exhaustionDelta: -1 },
  },
  statusEffects: { dead: {}, sleeping: {} },
  conditionTypes: mapKeys([...IMMOBILE, "prone", "exhaustion"], () => ({})),
  tokenRulerColors: { normal: 0x33bc4e, double: 0xf1d836, triple: 0xe72124 },
});
