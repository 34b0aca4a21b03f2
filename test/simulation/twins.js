import { isDeepStrictEqual } from "node:util";
import { createWorld } from "../harness/world.js";
import { namedBy, trainOf } from "./riders.js";
import { actorsOn, EFFECT_ID, Fault, keyOf } from "./wire.js";

/** What a player would see of an actor. */
function looksOf(client, actor, { probe }) {
  const effect = actor.effects.get(EFFECT_ID);
  const applied = actor.appliedEffects.includes(effect) && effect.flags.burthen.tier !== null;
  return {
    numbers: [probe.speed(actor), probe.run(actor), probe.ac(actor)],
    // Dungeon Crawl Classics leaves `actor.statuses` empty.
    statuses: [
      ...new Set([...actor.statuses, ...actor.appliedEffects.flatMap(({ statuses }) => [...statuses])]),
    ].sort(),
    icons: client
      .icons(actor)
      .map(({ img }) => img)
      .sort(),
    changes: applied ? effect.changes.map(({ key, value }) => `${key} ${value}`) : [],
    penalties: applied ? effect.flags.burthen.penalties : null,
  };
}

/** The actor as it would be imported: the same gear and Fatigue, and no effect of the module's. */
function importable(actor) {
  const { _id, effects, flags, ownership: _ownership, ...source } = actor.toObject();
  if (flags.burthen?.fatigue) Object.assign(flags.burthen.fatigue, { countedTo: null, marching: false });
  // What the actor set down stays down on its twin.
  const own = [actor.uuid, actor.token?.baseActor.uuid].filter(Boolean);
  for (const { flags: marks } of source.items) if (own.includes(marks.burthen?.leftBy)) delete marks.burthen.leftBy;
  return { ...source, flags, effects: effects.filter(({ _id }) => _id !== EFFECT_ID) };
}

/** Every actor looks, on every client, as a new actor with the same gear does in a world where nothing goes wrong. */
export class Twins {
  #known = new Map();

  constructor(game, calm) {
    Object.assign(this, { game, calm });
  }

  static async create(game) {
    const { model, core, settings } = game.table;
    const quietly = { ...settings, "burthen.tierCards": "off", "burthen.firstRun": { done: true } };
    return new Twins(game, await createWorld({ system: model, core, switches: game.switches, settings: quietly }));
  }

  /** Its riders and bearers are copied with it. */
  async #twinOf(actor, actors, play) {
    const train = trainOf(actor, actors);
    const sources = train.map(importable);
    const seats = train.map((one) => namedBy(one, actors).map((bearer) => train.indexOf(bearer)));
    const text = JSON.stringify([sources, seats, play]);
    if (!this.#known.has(text)) {
      const { calm } = this;
      for (const [key, value] of Object.entries(play)) await calm.gm.game.settings.set("burthen", key, value);
      const twins = [];
      for (const source of sources) twins.push(await calm.gm.Actor.create(source));
      for (const [at, one] of twins.entries()) {
        const bearers = seats[at].map((seat) => twins[seat].uuid);
        if (bearers.length > 0) await one.setFlag("burthen", "carried", { passenger: one.uuid, bearers });
      }
      const [twin] = twins;
      await calm.quiet();
      this.#known.set(text, { ...looksOf(calm.gm, twin, this.game.table.model), assessment: calm.gm.api.assess(twin) });
      for (const one of twins) await one.delete({ burthenConfirmed: true });
    }
    return this.#known.get(text);
  }

  async check() {
    const { world, witness, table } = this.game;
    const play = Object.fromEntries(
      ["ruleset", "houseRules"].map((key) => [key, witness.game.settings.get("burthen", key)]),
    );
    const twins = new Map();
    const all = actorsOn(witness);
    for (const [key, actor] of all) twins.set(key, await this.#twinOf(actor, all, play));

    // Building every token's actor on every client would hide a fault in telling which of them matter.
    for (const client of world.clients) {
      const actors =
        client === witness ? actorsOn(client).values() : client.game.actors.filter(({ uuid }) => twins.has(uuid));
      for (const actor of actors) {
        const { assessment, ...due } = twins.get(keyOf(actor.uuid));
        const looks = looksOf(client, actor, table.model);
        const fail = (message, ...details) => new Fault("effects", `${actor.uuid} ${message}`, ...details);
        if (!isDeepStrictEqual(looks, due)) throw fail("differs from its twin", looks, due);
        if (client === witness && this.game.assessments.get(keyOf(actor.uuid))?.load !== assessment?.load)
          throw fail("has another load than its twin");
        const shown = assessment && (assessment.tier !== "normal" || assessment.fatigue > 0 || due.penalties);
        if (shown ? !looks.statuses.includes(`burthen-${assessment.tier}`) : looks.penalties)
          throw fail("does not show its tier", looks, assessment?.tier);
        if (play.ruleset === "off" && actor.effects.has(EFFECT_ID)) throw fail("keeps an effect while Burthen is off");
        this.game.count("actors compared");
      }
    }

    for (const { actor, flags } of witness.game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
      const due = actor && twins.get(keyOf(actor.uuid));
      const flag = flags.burthen?.initiative;
      if (due && (play.ruleset === "off" ? flag : (flag?.penalty ?? 0) !== (due.penalties?.initiative ?? 0)))
        throw new Fault("effects", `the combatant of ${actor.uuid} has the wrong initiative penalty`, flag, due);
    }
  }
}
