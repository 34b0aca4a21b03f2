import type { Mapping } from "../../hosts/mapped/mapping";
import type { TextKey } from "../../rules/phrase";

export type Field = keyof Mapping;

export interface Section {
  readonly id: "essentials" | "scores" | "coins" | "combat" | "rolls" | "movement" | "spells" | "items";
  readonly about?: TextKey;
  readonly fields: readonly Field[];
}

/** The window's layout. Only the first is open at the start. */
export const SECTIONS: readonly Section[] = [
  {
    id: "essentials",
    fields: ["characterTypes", "strength", "weight", "weightUnit", "quantity", "speed", "speedUnit", "speedPer"],
  },
  { id: "coins", about: "mapping.about.coins", fields: ["pp", "gp", "ep", "sp", "cp"] },
  {
    id: "scores",
    about: "mapping.about.scores",
    fields: ["con", "conBonus", "dex", "dexBonus", "wil", "willCheck", "willTarget"],
  },
  {
    id: "combat",
    about: "mapping.about.combat",
    fields: ["ac", "acBetter", "acDex", "toHit", "dexAttack", "toHitBetter"],
  },
  { id: "rolls", about: "mapping.about.rolls", fields: ["saves", "savesBetter", "checks", "checksBetter"] },
  { id: "movement", fields: ["run", "otherSpeeds"] },
  { id: "spells", about: "mapping.about.spells", fields: ["level", "spellTypes", "spellLevel", "prepared"] },
  { id: "items", fields: ["gearTypes", "equipped", "price", "container", "containerTypes"] },
];

export const HELP: Readonly<Partial<Record<Field, TextKey>>> = {
  dexAttack: "mapping.help.dexAttack",
  container: "mapping.help.container",
  containerTypes: "mapping.help.containerTypes",
  spellTypes: "mapping.help.spellTypes",
  prepared: "mapping.help.prepared",
};
