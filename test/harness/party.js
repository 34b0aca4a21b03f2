import { SYSTEMS } from "../stand-in/systems/index.js";
import { createWorld } from "./world.js";

export const OBSERVER = 2;
export const OWNER = 3;

/** A world playing `ruleset`, with short ways to people it. The other options are `createWorld`'s. */
export async function playing(ruleset, { system = "ose", settings, ...options } = {}) {
  const chosen = ruleset === "off" ? {} : { "burthen.ruleset": ruleset };
  const world = await createWorld({ system, settings: { ...chosen, ...settings }, ...options });
  const { build, probe } = SYSTEMS[system];
  const ownership = { [world.userId("player")]: OWNER, [world.userId("observer")]: OBSERVER };

  async function settle(task) {
    const result = await task;
    await world.quiet();
    return result;
  }

  return Object.assign(world, {
    build,
    settle,
    /** Feet in a round, as the game system has prepared it. */
    speedOf: probe.speed,
    acOf: probe.ac,
    /** An item of exactly this many cn, and of this many Burthen where that is given. */
    stone: (cn, burthen) =>
      build.item({ name: "Stone", cn, flags: burthen === undefined ? {} : { burthen: { burthen } } }),
    /** A character whom "player" owns and "observer" observes. */
    character: (given) => settle(world.gm.Actor.create({ ...build.character(given), ownership })),
    npc: (given) => settle(world.gm.Actor.create({ ...build.npc(given), ownership })),
    give: (actor, ...items) => settle(actor.createEmbeddedDocuments("Item", items)),
    set: (key, value) => settle(world.gm.game.settings.set("burthen", key, value)),
    advance: (seconds) => settle(world.gm.game.time.advance(seconds)),
    /** Unlinked tokens of an actor, on a scene of their own. */
    async place(actor, count = 1, scene = {}) {
      const tokens = Array.from({ length: count }, () => ({ name: actor.name, actorId: actor.id, actorLink: false }));
      return (await settle(world.gm.Scene.create({ name: "Moor", tokens, ...scene }))).tokens.contents;
    },
    /** The writes since the last call. */
    takeWrites: (documentName) =>
      world.writes.splice(0).filter((write) => !documentName || write.documentName === documentName),
  });
}

/** The same actor, as another client has it. */
export const on = (client, actor) => client.fromUuidSync(actor.uuid);

export const named = (actor, name) => actor.items.find((item) => item.name === name);

/** The module's statuses on an actor's token, without their prefix. */
export const statusesOf = (actor) =>
  [...new Set(actor.appliedEffects.flatMap(({ statuses }) => [...statuses]))]
    .flatMap((id) => /^burthen-(.+)/.exec(id)?.[1] ?? [])
    .sort();
