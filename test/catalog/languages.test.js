import { beforeAll, describe, expect, it } from "vitest";
import { ENTRIES, entryById } from "../../src/catalog/entries";
import { grammarOf } from "../../src/catalog/grammar";
import { OTHER_LANGUAGES } from "../../src/catalog/languages";
import { compileNames } from "../../src/catalog/name-list";
import { KINDS } from "../../src/rules/gear/kinds";
import { createAppraiser } from "../survey/appraiser.js";

const list = (text) => text.split("|").map((name) => name.trim());

/** Model-labelled: names on a plain item, by what they cost in Burthen. What goes by weight is under 0. */
const COSTS = {
  de: {
    0: "Schlüsselring | Heilpflanze | Schwertscheide | Olivenöl | Schriftrollenbehälter | Ring des Schutzes | Goldring",
    0.25: "Silberdolch | Heiltrank | Trank der Heilung | Öl (Flasche) | Flasche Öl | Fackel (6 Phasen) | Zauberstab (7)",
    0.5: "Seil (7,5 m) | Zwei Dolche | Kleidung, fein",
    1: "Kurzes Schwert | Schwert, kurz +1 | Hanfseil (15 m) | Lederruestung | Leichte Armbrust | Fliegender Teppich",
    1.5: "Fackeln (6) | Fackel (6 Stück) | 6 Fackeln | Sechs Fackeln",
    2: "Langschwert | Elfenkettenhemd | Armbrust, schwer | Seil (100 Fuß)",
    3.5: "Wegzehrung (7 Tage) | Eiserne Rationen (1 Woche)",
    20: "Goldmünzen (1.000) | 1.000 GM",
  },
  fr: {
    0: "Pointe de lance | Étui à parchemins | Fourreau d'épée | Huile d'olive | Parchemin | Sac de farine",
    0.25: "Dague en argent | Petit couteau | Potion de soins | Flasque d'huile | Parchemin de sommeil | Huile de lampe",
    1: "Épée courte +1 | Épée en argent courte | Corde (15 m) | Lampe à huile | Arc et flèches | Tapis volant",
    1.5: "Torches (6) | Lot de 6 torches",
    2: "Épée longue | Épée à deux mains | Cotte de mailles | Arbalète lourde",
    3.5: "Rations (7 jours) | Rations (7 days) | Une semaine de vivres",
    20: "1 000 po | Pièces d'or (1 000)",
  },
  es: {
    0: "Punta de lanza | Vaina de espada | Aceite de oliva | Arca | Mazo de cartas",
    0.25: "Daga | Daga de plata | Poción de curación | Frasco de aceite | Pergamino: Dormir",
    1: "Arco largo | Cuerda (15 m) | Espada corta +1 | Armadura de cuero | Quinqué | Herramientas de ladrón | Bola de cristal",
    1.2: "Soga, 20 yardas",
    1.5: "Antorchas (6) | Seis antorchas | Antorcha (6 uds.)",
    2: "Espada larga | Cota de malla | Ballesta pesada | Dos espadas cortas",
    3.5: "Raciones (7 días) | Raciones de hierro (1 semana)",
    20: "Monedas de oro (1.000) | 1000 mo",
  },
  it: {
    0: "Punta di lancia | Fodero per spada | Olio d'oliva | Mazzo di chiavi | Sacco grande (600)",
    0.25: "Pugnale d'argento | Pozione di guarigione | Ampolla d'olio | Piccolo coltello",
    1: "Spada corta +1 | Corda di canapa (15 metri) | Arco lungo | Arnesi da scasso | Tappeto volante",
    1.5: "Torce (6) | Sei torce",
    2: "Spada lunga | Cotta di maglia | Balestra pesante | Ascia da battaglia",
    3.5: "Razioni (7 giorni)",
    20: "Monete d'oro (1.000)",
  },
  pt: {
    0: "Ponta de lança | Bainha de espada | Vara de pesca",
    0.25: "Adaga de prata | Poção de cura | Frasco de óleo",
    0.5: "Poções de cura (2) | Dois punhais",
    1: "Pé de cabra | Espada curta +1 | Corda (15 m) | Corda (50 pés) | Arco longo | Tapete voador",
    1.5: "Tochas (6)",
    2: "Espada longa | Cota de malha | Besta pesada",
    3.5: "Rações (7 dias)",
    20: "Peças de ouro (1.000) | 1.000 po",
  },
  pl: {
    0: "Grot włóczni | Pochwa na miecz | Tuba na zwoje | Cięciwa łuku",
    0.25: "Srebrny sztylet | Mikstura leczenia | Butelka oleju | Fiolka wody święconej | Zwój ochrony",
    1: "Krótki miecz +1 | Miecz krótki | Lina konopna (15 metrów) | Skórzana zbroja | Długi łuk | Latający dywan",
    1.5: "Pochodnie (6) | 6 pochodni | Pochodnia (6 szt.)",
    2: "Długi miecz | Kolczuga | Ciężka kusza",
    3.5: "Racje żywnościowe (7 dni)",
    20: "1 000 sztuk złota | Złote monety (1000)",
  },
};

/** English names that are a word for another kind of thing in each language. */
const READ_OTHERWISE = { de: [], fr: ["glaive"], es: [], it: ["spade"], pt: [], pl: ["Belt", "jade"] };

let appraiser;
beforeAll(async () => {
  appraiser = await createAppraiser("ose");
});

describe.each(Object.keys(OTHER_LANGUAGES))("gear in the language %s", (id) => {
  let language;
  let names;
  beforeAll(async () => {
    language = (await OTHER_LANGUAGES[id]()).default;
    names = compileNames([], grammarOf(language));
  });
  const rate = (name) => appraiser.rate(appraiser.build.item({ name, cn: 0 }), names);

  it("costs what it does in English", () => {
    const due = Object.entries(COSTS[id]).flatMap(([cost, text]) => list(text).map((name) => [name, Number(cost)]));
    const costOf = ({ kind, magic, burthen }) => (kind === "gear" && !magic ? 0 : burthen);
    const wrong = due.filter(([name, cost]) => costOf(rate(name)) !== cost);
    expect(wrong.map(([name, cost]) => `${name}: ${rate(name).shown.burthen}, not ${cost}`)).toEqual([]);
  });

  it("is known by every name that the language lists", () => {
    const alone = Object.values(language.namesWhen.alone ?? {});
    const wrong = Object.entries(language.names).flatMap(([entry, text]) =>
      text.split(",").filter((name) => !alone.includes(name.trim()) && rate(name.trim()).entry !== entry),
    );
    expect(wrong).toEqual([]);
    const ids = [language.names, ...Object.values(language.namesWhen)].flatMap(Object.keys);
    expect(ids.filter((entry) => !entryById(entry))).toEqual([]);
  });

  it("is still known by its English names, unless the language reads them otherwise", () => {
    const otherwise = ENTRIES.filter(({ kind }) => !KINDS[kind].burden).flatMap(({ name, names, kind }) =>
      [name, ...names].filter((english) => rate(english).kind !== kind),
    );
    expect(otherwise).toEqual(READ_OTHERWISE[id]);
    expect(["Torches (6)", "Rations, one week", "Bag of Devouring"].map((name) => rate(name).burthen)).toEqual([
      1.5, 3.5, 1,
    ]);
  });
});

describe("the world's language", () => {
  const rate = async (id, item, rules = []) =>
    appraiser.rate(appraiser.build.item(item), compileNames(rules, grammarOf((await OTHER_LANGUAGES[id]()).default)));

  it.each([
    ["fr", "Glaive", "small-weapon"],
    ["de", "Gift", "oil"],
  ])("wins where English would differ: in %s, %s is a %s", async (id, name, kind) => {
    expect((await rate(id, { name })).kind).toBe(kind);
  });

  it("makes PP silver in Spanish", async () => {
    expect((await rate("es", { name: "PP" })).denomination).toBe("sp");
  });

  it.each([
    ["Fackeln (6)", 6],
    ["Fackel (6 Stück)", 6],
    ["Fackel (6 Runden)", 1],
  ])("lets a row of the name list cover %s, with no doubt", async (name, count) => {
    const rating = await rate("de", { name }, [{ name: "Fackel", kind: "dart" }]);
    expect(rating).toMatchObject({ kind: "dart", count, warnings: [] });
  });

  it("notices that a translated item has been renamed", async () => {
    const flags = { babele: { originalName: "Torch" } };
    expect((await rate("de", { name: "Dolch", flags })).kind).toBe("dagger");
  });
});
