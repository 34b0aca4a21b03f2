import { OWNERSHIP } from "../../stand-in/constants.js";
import { userId } from "../../stand-in/new-world.js";

const { OWNER, OBSERVER } = OWNERSHIP;

/** Gives an actor a linked token on the active scene, which is made if the world has none. */
export async function placeToken({ canvas, Scene }, actor) {
  const scene = canvas.scene ?? (await Scene.create({ name: "The road", active: true }));
  const token = { name: actor.name, actorId: actor.id, actorLink: true, x: scene.tokens.size * scene.grid.size };
  await scene.createEmbeddedDocuments("Token", [token]);
}

/** The player owns and is assigned the first character, and observes the second. The observer observes both. */
export async function seatSampleParty(gm, party) {
  const [player, observer] = ["player", "observer"].map(userId);
  const ownerships = [
    { [player]: OWNER, [observer]: OBSERVER },
    { [player]: OBSERVER, [observer]: OBSERVER },
  ];
  const actors = await gm.Actor.createDocuments(
    party.map((source, at) => ({ ...source, ownership: { default: 0, ...ownerships[at] } })),
  );
  await gm.game.users.get(player).update({ character: actors[0].id });
  for (const actor of actors) await placeToken(gm, actor);
}
