import { createWorld } from "../../harness/world.js";
import { HOSTS } from "./hosts.js";

/** Each host on each generation that it runs on. */
export const TABLES = HOSTS.flatMap((host) =>
  host.model.generations.map((core) => ({ ...host, core, title: `${host.model.id} ${host.model.version} on ${core}` })),
);

/** And each host once more, where libWrapper does the wrapping. */
export const WITH_LIB_WRAPPER = [
  ...TABLES,
  ...TABLES.filter(({ core }) => core === 14).map((table) => ({
    ...table,
    libWrapper: true,
    title: `${table.title} with libWrapper`,
  })),
];

export const tableOf = (id) => TABLES.find(({ model }) => model.id === id);

/** What puts STR 13 and CON 13 in each tier. */
const LOADS = {
  normal: { cn: 0, burthen: 0 },
  light: { cn: 500 },
  heavy: { cn: 1000 },
  severe: { cn: 1500 },
  crushing: { cn: 2000 },
  immobile: { cn: 3000 },
  encumbered: { burthen: 13 },
  overloaded: { burthen: 14 },
  straining: { burthen: 15 },
};

/** For gear that must not count towards the load. */
export const WEIGHTLESS = { flags: { burthen: LOADS.normal } };

const effectFlags = (actor) => actor.effects.find(({ flags }) => flags.burthen)?.flags.burthen;

/** What a table makes of 40′ by hand, from the penalties that it is told. */
function slowedByHand(actor) {
  const { speed = 1, speedCut = 0 } = effectFlags(actor)?.penalties ?? {};
  return 40 * speed - speedCut;
}

/** A world of this table, and what the contract does in it. */
export async function play(table, ruleset, settings = {}) {
  const { model, core, libWrapper, otherModule, needsButtons } = table;
  const world = await createWorld({
    system: model,
    core,
    libWrapper,
    otherModule,
    needsButtons,
    settings: { "burthen.ruleset": ruleset, ...table.settings, ...settings },
  });
  const { build, probe } = model;
  const settled = async (write) => {
    const result = await write;
    await world.quiet();
    return result;
  };
  const create = (source) => settled(world.gm.Actor.create({ ...source, ownership: { [world.userId("player")]: 3 } }));

  return {
    world,
    gm: world.gm,
    build,
    probe,
    settled,
    create,
    speedOf: table.byHand?.includes("speed") ? slowedByHand : probe.speed,

    character({ tier = "normal", items = [], ...given } = {}) {
      const load = build.item({ name: "Load", cn: 0, flags: { burthen: LOADS[tier] } });
      return create(build.character({ str: 13, dex: 16, con: 13, ...given, items: [load, ...items] }));
    },

    loadTo: (actor, tier) => settled(actor.items.getName("Load").update({ flags: { burthen: LOADS[tier] } })),

    /** Another effect than the module's, which adds to each key or, with `type`, changes it in another way. */
    enchant(actor, amounts, type = "add") {
      const mode = ["custom", "multiply", "add", "downgrade", "upgrade", "override"].indexOf(type);
      const changes = Object.entries(amounts).map(([key, value]) => ({ key, mode, value: String(value) }));
      return settled(actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Spell", changes }]));
    },
  };
}

/** What the player is told to apply by hand. */
export const byHandOn = (actor) => effectFlags(actor)?.byHand ?? [];
