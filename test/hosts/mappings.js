const attribute = (key) => `system.attributes.${key}.value`;

/** For the attributes that the stand-in's Simple Worldbuilding characters have. */
export const WORLDBUILDING = {
  strength: attribute("abilities.str"),
  con: attribute("abilities.con"),
  dex: attribute("abilities.dex"),
  wil: attribute("abilities.wil"),
  level: attribute("level"),
  gp: attribute("coins.gp"),
  sp: attribute("coins.sp"),
  cp: attribute("coins.cp"),
  speed: attribute("speed"),
  ac: [attribute("ac")],
  toHit: [attribute("toHit")],
  saves: [attribute("saveBonus")],
  checks: [attribute("checkBonus")],
  weight: "system.weight",
  quantity: "system.quantity",
  equipped: attribute("worn"),
  spellLevel: attribute("spellLevel"),
  prepared: attribute("prepared"),
};

export const UNKNOWN = {
  strength: "system.stats.strength",
  con: "system.stats.constitution",
  dex: "system.stats.dexterity",
  wil: "system.stats.willpower",
  level: "system.level",
  gp: "system.purse",
  speed: "system.speed",
  ac: ["system.armour"],
  weight: "system.pounds",
  quantity: "system.count",
  spellTypes: ["spell"],
  spellLevel: "system.level",
  prepared: "system.held",
};
