import { OWNERSHIP } from "../../stand-in/constants.js";
import { userId } from "../../stand-in/new-world.js";

const { OWNER, OBSERVER } = OWNERSHIP;

/** Gives an actor a linked token on the active scene, which is made if the world has none. */
export async function placeToken({ canvas, Scene }, actor) {
  const scene = canvas.scene ?? (await Scene.create({ name: "The road", active: true }));
  const token = { name: actor.name, actorId: actor.id, actorLink: true, x: scene.tokens.size * scene.grid.size };
  await scene.createEmbeddedDocuments("Token", [token]);
}

/**
 * Four adventurers have a player each, and so are the party; the porter and the mule wait for the GM to add them.
 * The table's own player has the first and observes the second, and its observer observes both.
 */
export async function seatSampleParty(gm, party) {
  const absent = await gm.User.createDocuments([{ name: "player3" }, { name: "player4" }]);
  const players = [...["player", "player2"].map((name) => gm.game.users.getName(name)), ...absent];
  const watchers = { [userId("player")]: OBSERVER, [userId("observer")]: OBSERVER };
  const ownership = (at) => ({ default: 0, ...(at < 2 && watchers), ...(players[at] && { [players[at].id]: OWNER }) });
  const actors = await gm.Actor.createDocuments(party.map((source, at) => ({ ...source, ownership: ownership(at) })));
  await gm.User.updateDocuments(players.map(({ id }, at) => ({ _id: id, character: actors[at].id })));
  for (const actor of actors) await placeToken(gm, actor);
}
