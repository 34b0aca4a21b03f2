// The fixed characters and loads on which a model must give the numbers that its system gives.
import { fight } from "../hosts/contract/fight.js";
import { byHandOn, play, WEIGHTLESS } from "../hosts/contract/play.js";

const CHARACTERS = {
  nimble: { dex: 18, wis: 8, speed: 40, level: 3, armour: [] },
  "in leather": { dex: 16, speed: 30, armour: ["light"] },
  "in chain, with a shield": { dex: 16, wis: 16, speed: 30, level: 6, armour: ["medium", "shield"] },
  "in plate": { dex: 14, speed: 25, armour: ["heavy"] },
  clumsy: { dex: 5, speed: 5, armour: ["light", "shield"] },
};
const TIERS = {
  onus: ["normal", "encumbered", "overloaded", "straining"],
  "bez-six": ["light", "crushing", "immobile"],
};
const ROLLED = ["nimble, normal", "nimble, encumbered", "nimble, overloaded", "clumsy, straining"];
const USES = ["melee", "missile", "thrown", "finesse"];
const OWN_LOADS = [0, 400, 401, 700, 1000, 1400, 1700, 2500];

async function rolls({ gm, probe, settled }, actor) {
  const attacks = [];
  for (const use of USES) {
    const { margin, damage } = await settled(probe.attack(gm, actor, actor.items.getName(use), use));
    attacks.push(`${use} ${margin} for ${damage}`);
  }
  const [save, check] = [await settled(probe.save(gm, actor)), await settled(probe.check(gm, actor, "dex"))];
  return [...attacks, `save ${save}`, `check ${check}`];
}

async function* underPenalties(table) {
  for (const [ruleset, tiers] of Object.entries(TIERS)) {
    const game = await play(table, ruleset);
    const { build, probe } = game;
    for (const [name, { armour, ...given }] of Object.entries(CHARACTERS)) {
      const worn = armour.map((weightClass) => build.armour({ weightClass, ...WEIGHTLESS }));
      const weapons = (ruleset === "onus" ? USES : []).map((use) => build.weapon({ use, name: use, ...WEIGHTLESS }));
      const actor = await game.character({ ...given, items: [...worn, ...weapons] });
      for (const tier of tiers) {
        await game.loadTo(actor, tier);
        const prepared = [`speed ${probe.speed(actor)}`, `run ${probe.run(actor)}`, `AC ${probe.ac(actor)}`];
        const rolled = ROLLED.includes(`${name}, ${tier}`) ? await rolls(game, actor) : [];
        yield [`${name}, ${tier}`, [...prepared, ...rolled]];
      }
    }
  }
}

async function* hasted(table) {
  if (!table.haste) return;
  const game = await play(table, "onus");
  const actor = await game.character();
  await game.enchant(actor, Object.fromEntries([table.haste]));
  for (const tier of TIERS.onus.slice(1)) {
    await game.loadTo(actor, tier);
    yield [`hasted, ${tier}`, [`speed ${game.probe.speed(actor)}`]];
  }
}

/** Their data is not a character's: most have no scores, and some keep their speed elsewhere. */
async function* carriers(table) {
  const { gm, build, probe, create } = await play(table, "bez");
  const flags = { burthen: { tracked: true, carrier: { full: 2000, half: 4000 } } };
  for (const carrier of [build.npc, build.vehicle].filter(Boolean)) {
    for (const cn of [2000, 4000, 4010]) {
      const actor = await create(carrier({ flags, items: [build.item({ cn })] }));
      const [{ tier }, byHand] = [gm.api.assess(actor), byHandOn(actor).join(" and ") || "nothing"];
      yield [`${actor.name} with ${cn} cn`, [tier, `speed ${probe.speed(actor)}`, `${byHand} by hand`]];
    }
  }
}

async function* underOwnScheme(table) {
  if (!table.ownScheme) return;
  const game = await play(table, "bez", table.ownScheme);
  const actor = await game.character({ items: [game.build.item(WEIGHTLESS)] });
  for (const cn of OWN_LOADS) {
    await game.settled(actor.items.getName("Bundle").update({ system: game.build.item({ cn }).system }));
    yield [`${cn} cn by the system's own encumbrance`, [`speed ${game.probe.speed(actor)}`]];
  }
}

async function* inCombat(table) {
  for (const [mode, rolledBy] of Object.entries(table.initiative)) {
    const game = await play(table, "bez", table.model.probe.initiativeModes[mode]);
    const { combat, roll } = await fight(game, {
      Quick: { dex: 18 },
      Laden: { tier: "light", dex: 13 },
      Slow: { dex: 3 },
    });
    // No two end on one number, since Foundry breaks a tie by id.
    await roll(...(rolledBy === "side" ? [5, 2] : [4, 6, 2, 5]));
    yield [`${mode} initiative`, combat.turns.map(({ name, initiative }) => `${name} ${initiative}`)];
  }
}

/** One line for each case, by its name. A roll is given by how much a 10 on the die beats its target. */
export async function measure(table) {
  const lines = {};
  for (const cases of [underPenalties, hasted, carriers, underOwnScheme, inCombat])
    for await (const [name, numbers] of cases(table)) lines[name] = numbers.join(", ");
  return lines;
}

export const recordOf = (id) => new URL(`recorded/${id}.json`, import.meta.url);
