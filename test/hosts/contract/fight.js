import { WEIGHTLESS } from "./play.js";

/** Starts a combat of these characters, given as tiers by name, and then a monster called Foe. */
export async function fight(game, tiers) {
  const { gm, build, probe, settled } = game;
  const actors = {};
  for (const [name, { tier, use, dex = 10 }] of Object.entries(tiers)) {
    actors[name] = await game.character({ name, tier, dex, items: [build.weapon({ use, ...WEIGHTLESS })] });
  }
  actors.Foe = await game.create(build.npc({ name: "Foe", items: [build.weapon()] }));

  const tokens = await Promise.all(Object.values(actors).map((actor) => actor.getTokenDocument()));
  const scene = await gm.Scene.create({ name: "Cave", active: true, tokens: tokens.map((token) => token.toObject()) });
  const combat = await gm.Combat.create({ scene: scene.id, active: true });
  const combatants = scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
  await settled(combat.createEmbeddedDocuments("Combatant", combatants));
  await settled(combat.startCombat());

  return {
    actors,
    combat,
    /** One face for each combatant or, where sides roll, for the party and then the foe. */
    roll(...faces) {
      gm.dice.next(...faces);
      return settled(probe.rollInitiative(gm, combat));
    },
  };
}

/** A host may give a combatant two turns in a round. */
const once = (names) => [...new Set(names)];

export const played = ({ game }) => once(game.combat.turns.map(({ name }) => name));

export function shown({ game, ui }) {
  const rows = [...ui.combat.element.querySelectorAll("[data-combatant-id]")];
  return once(rows.map(({ dataset }) => game.combat.combatants.get(dataset.combatantId).name));
}
