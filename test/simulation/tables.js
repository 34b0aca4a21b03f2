import { HOSTS } from "../hosts/contract/hosts.js";
import { classicModifier } from "../stand-in/systems/sources.js";

const classic = { margin: classicModifier };
const dnd5e = {
  strength: "system.abilities.str.value",
  quantity: "system.quantity",
  purse: "system.currency.gp",
  margin: (con) => Math.floor((con - 10) / 2),
  rests: true,
};

/** Where each system keeps what the simulation edits and counts. `score` is Strength after effects, if that differs. */
const PATHS = {
  ose: { ...classic, strength: "system.scores.str.value", quantity: "system.quantity.value" },
  dnd5e,
  "fantastic-depths": {
    ...classic,
    strength: "system.abilities.str.value",
    score: "system.abilities.str.total",
    quantity: "system.quantity",
  },
  basicfantasyrpg: {
    ...classic,
    strength: "system.abilities.str.value",
    quantity: "system.quantity.value",
    purse: "system.money.gp.value",
  },
  worldbuilding: {
    ...classic,
    strength: "system.attributes.abilities.str.value",
    quantity: "system.quantity",
    purse: "system.attributes.coins.gp.value",
  },
};

/** Each system on each generation that it runs on. */
export const TABLES = HOSTS.filter(({ model }) => PATHS[model.id]).flatMap(({ model, settings, haste }) =>
  model.generations.map((core) => ({
    ...PATHS[model.id],
    model,
    core,
    settings,
    haste,
    title: `${model.id} ${model.version} on ${core}`,
  })),
);
