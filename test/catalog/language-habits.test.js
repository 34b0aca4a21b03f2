import { beforeAll, describe, expect, it } from "vitest";
import { grammarOf } from "../../src/catalog/grammar";
import { OTHER_LANGUAGES } from "../../src/catalog/languages";
import { compileNames } from "../../src/catalog/name-list";
import { createAppraiser } from "../survey/appraiser.js";

/** Model-labelled: the language, a name, its catalog entry or null for none, and the item's type and cn on OSE. */
const HABITS = {
  "the singular or the plural, whichever was written": [
    ["fr", "Armure de plaque noircie", "plate-mail"],
    ["fr", "Cotte de maille", "chain-mail"],
    ["pt", "Armadura de escama", "scale-mail"],
    ["pt", "Brinco de prata", "earrings"],
    ["pt", "Projéteis de chumbo", "sling-pellet"],
    ["es", "Armadura de placa", "plate-mail"],
  ],
  "words after the noun": [
    ["fr", "Carreaux de givre", "quarrel"],
    ["fr", "Carreau de faïence", null],
    ["fr", "Billes (sachet de 500)", null],
    ["pt", "Corda de arco", null],
    ["pt", "Água consagrada", "holy-water"],
    ["pt", "Estojo para arrombamento", "thieves-tools"],
    ["pt", "Estojo para trabalho em couro", "artisans-tools"],
    ["pt", "Rubi, safira, berilo", "gem"],
    ["es", "Cuerda de ballesta", null],
    ["pl", "Młot do rzucania", "throwing-hammer"],
  ],
  "adjectives before the noun": [
    ["fr", "Superbe rapière", "rapier"],
    ["pt", "Bela adaga", "dagger"],
  ],
  "compounds and diminutives": [
    ["fr", "Lance-pierres en if", "sling"],
    ["fr", "Couvre-chef à plume", "hat"],
    ["pt", "Saco-cama", "bedroll"],
    ["pt", "Machadinho", "hand-axe"],
    ["pt", "Frasquinho de óleo", "oil-flask"],
    ["de", "Silbernes Fußkettchen", "bracelet"],
  ],
  "a figure for a word": [
    ["fr", "Épée à 2 mains", "two-handed-sword"],
    ["pt", "Espada de 2 mãos", "two-handed-sword"],
    ["es", "Hacha a 2 manos", "great-axe"],
    ["it", "Spada a 2 mani", "two-handed-sword"],
  ],
  "regional words": [
    ["pt", "Fato de inverno", "cold-weather-clothes"],
    ["pt", "Fisga", "sling"],
    ["pt", "Estilingue", "sling"],
    ["pt", "Candeia de barro", "lantern"],
    ["pt", "Ceptro", "rod"],
    ["pt", "Balestra", "light-crossbow"],
    ["fr", "Tuque de laine", "hat"],
  ],
  "a word that looks like a coin's short name": [
    ["pt", "Pó de ouro", null],
    ["pt", "Pé de ferro", null],
    ["pt", "40 PO", "coin-gp"],
  ],
  "armour that is called by its stuff or its class": [
    ["fr", "Armure lourde", "plate-mail", "armor"],
    ["pt", "Armadura média", "chain-mail", "armor"],
    ["pt", "Couraça completa", "plate-mail", "armor"],
    ["es", "Armadura (Escamas)", "scale-mail", "armor"],
    ["it", "Pelle", "hide-armour", "armor"],
    ["de", "Fell", "hide-armour", "armor"],
  ],
  "a word for two things, by what else is known": [
    ["pt", "Bastão +1", "staff", "weapon"],
    ["pt", "Bastão mágico", "rod"],
    ["fr", "Hache +1", "hand-axe", "weapon", 30],
    ["fr", "Hache de guerre", "battle-axe", "weapon", 30],
    ["pt", "Machado", "battle-axe", "weapon", 60],
    ["de", "Axt", "hand-axe", "weapon", 30],
  ],
};

let appraiser;
const names = {};
beforeAll(async () => {
  appraiser = await createAppraiser("ose");
  for (const [id, load] of Object.entries(OTHER_LANGUAGES))
    names[id] = compileNames([], grammarOf((await load()).default));
});

describe("gear names are read with", () => {
  it.each(Object.entries(HABITS))("%s", (_habit, cases) => {
    const read = cases.map(([id, name, , type = "item", weight = 0]) => [
      name,
      appraiser.rate({ name, type, system: { weight, quantity: { value: 1 } } }, names[id]).entry,
    ]);
    expect(read).toEqual(cases.map(([, name, entry]) => [name, entry]));
  });
});
