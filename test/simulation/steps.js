/** What people do. A step starts something and does not wait for it. */
import { getProperty } from "../stand-in/objects.js";
import { BALLAST } from "./goods.js";
import { HOUR, TURN } from "./marcher.js";
import { EFFECT_ID } from "./wire.js";

export const STEPS_IN_A_GAME = 250;

/** Nobody is there to answer the question before treasure is lost. */
const BY_HAND = { byHand: true, burthenConfirmed: true };
const MOST_TOKENS = 4;
const MOST_BALLAST = 5;
const ADD = 2;

export const ballast = ({ table, luck }) =>
  table.model.build.item({
    name: BALLAST,
    cn: luck.between(1, 8) * 50,
    flags: { burthen: { burthen: burthen(luck) } },
  });

const burthen = (luck) => luck.pick([0.25, 1, 1, 2, 3, 4]);
const ballastOf = (actor) => actor.items.filter(({ name }) => name === BALLAST);
const othersEffects = (actor) => actor.effects.filter(({ name }) => name === "Spell");
const sceneOf = (client, { luck }) => luck.pick(client.game.scenes.contents);
const tokensOf = (client) => client.game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
const setting = (client, key, value) => client.game.settings.set("burthen", key, value, { ...BY_HAND, noHook: true });
const flag = (actor, key, value) => actor.update({ [`flags.burthen.${key}`]: value }, BY_HAND);

/** Any that the GM is offered, Off too. Only Onus has Fatigue, so it is played half of the time. */
export const someRuleset = ({ game }, luck) =>
  luck.chance(0.5) ? "onus" : luck.pick(Object.keys(game.settings.settings.get("burthen.ruleset").choices));

async function restAs(client, actor, luck, advanceTime) {
  client.restsBegun = (client.restsBegun ?? 0) + 1;
  await actor[luck.pick(["shortRest", "longRest"])]({ dialog: false, advanceTime, autoRest: true });
  client.restsBegun -= 1;
}

/** By an owner of `actor`. Each is `[how often, what]`. */
export const BY_OWNERS = {
  addItem: [
    10,
    ({ actor }, game) =>
      ballastOf(actor).length < MOST_BALLAST && actor.createEmbeddedDocuments("Item", [ballast(game)], BY_HAND),
  ],
  deleteItem: [7, ({ actor }, { luck }) => luck.pick(ballastOf(actor))?.delete(BY_HAND)],
  editItem: [
    8,
    ({ actor }, { luck, table }) =>
      luck
        .pick(ballastOf(actor))
        ?.update({ [table.quantity]: luck.between(1, 2), "flags.burthen.burthen": burthen(luck) }, BY_HAND),
  ],
  editStrength: [
    3,
    ({ actor }, { luck, table }) =>
      getProperty(actor._source, table.strength) !== undefined &&
      actor.update({ [table.strength]: luck.pick([0, 8, 10, 10, 12, 12, 13, 16]) }, BY_HAND),
  ],
  castSpell: [
    3,
    ({ actor }, { luck, table }) => {
      const [key, value] = luck.pick(
        [table.haste, [table.girdle, 2], ["flags.burthen.ignoreSpeed", 1]].filter(Boolean),
      );
      const spell = { name: "Spell", changes: [{ key, mode: ADD, value: String(value) }] };
      return othersEffects(actor).length < 2 && actor.createEmbeddedDocuments("ActiveEffect", [spell], BY_HAND);
    },
  ],
  endSpell: [
    3,
    ({ actor }, { luck }) => {
      const spell = luck.pick(othersEffects(actor));
      return luck.chance(0.5) ? spell?.delete(BY_HAND) : spell?.update({ disabled: !spell.disabled }, BY_HAND);
    },
  ],
  deleteOurEffect: [3, ({ actor }) => actor.effects.get(EFFECT_ID)?.delete(BY_HAND)],
  disableOurEffect: [2, ({ actor }) => actor.effects.get(EFFECT_ID)?.update({ disabled: true }, BY_HAND)],
  stagger: [2, ({ actor }) => actor.toggleStatusEffect("burthen-staggered")],

  rest: [
    3,
    ({ client, actor }, game) => {
      const rest = game.luck.pick(["overnight", "long"]);
      return game.rule(client, actor, { rest }, () => client.api.rest(actor, rest));
    },
  ],
  hostRest: [
    2,
    ({ client, actor }, { luck, table }) =>
      table.rests && !client.leading && restAs(client, actor, luck, luck.chance(0.7)),
  ],
};

/** By a GM. */
export const BY_GMS = {
  advance: [
    16,
    ({ client }, { luck }) => {
      // Nothing tells an hour or more by hand from a rest that the same tab has begun, which a calendar may lengthen.
      const hours = client.restsBegun ? [] : [HOUR, HOUR, 4 * HOUR];
      return client.game.time.advance(luck.pick([TURN, TURN, 3 * TURN, ...hours]), BY_HAND);
    },
  ],
  turnBack: [1, ({ client }, { luck }) => client.game.time.advance(-luck.pick([TURN, HOUR, 4 * HOUR]), BY_HAND)],
  march: [4, ({ client }, { luck }) => client.api.setMarching(luck.chance(0.75))],
  ride: [1, ({ client, actor }, { luck }) => client.buttons.setRiding(actor, luck.chance(0.3))],
  enlist: [2, ({ client, actor }, { luck }) => client.buttons.setMember(actor, luck.chance(0.8))],
  setFatigue: [
    1,
    ({ client, actor }, game) => {
      const level = game.luck.between(0, 3);
      return game.rule(client, actor, { level }, () => client.buttons.setFatigue(actor, level));
    },
  ],
  ruleWill: [
    3,
    ({ client, actor }, game) => {
      const passed = game.luck.chance(0.6);
      return game.rule(client, actor, { passed }, () => client.buttons.ruleWill(actor, passed));
    },
  ],
  groupRest: [
    1,
    ({ client }, { luck, table }) =>
      table.rests && !client.leading && restAs(client, client.game.actors.getName("Company"), luck, true),
  ],

  ruleset: [2, ({ client }, { luck }) => setting(client, "ruleset", someRuleset(client, luck))],
  houseRules: [
    1,
    ({ client }, { luck }) => {
      const rules = [{}, { rounding: "down" }, { bezLimits: [500, 900, 1400] }, { initiativePenalty: 2 }];
      return setting(client, "houseRules", { ...luck.pick(rules), format: 1 });
    },
  ],
  exempt: [2, ({ actor }, { luck }) => flag(actor, "tracked", luck.chance(0.7))],
  makeCarrier: [
    1,
    ({ actor }, { luck }) =>
      flag(actor, "carrier", luck.chance(actor.name === "Mule" ? 0.9 : 0.2) ? { full: 400, half: 800 } : null),
  ],

  placeToken: [
    3,
    ({ client, actor }, game) => {
      const token = { name: actor.name, actorId: actor.token?.actorId ?? actor.id, actorLink: game.luck.chance(0.2) };
      const copy = actor.token?.toObject();
      const scene = sceneOf(client, game);
      return tokensOf(client).length < MOST_TOKENS && scene.createEmbeddedDocuments("Token", [copy ?? token], BY_HAND);
    },
  ],
  deleteToken: [1, ({ client }, { luck }) => luck.pick(tokensOf(client))?.delete(BY_HAND)],
  relinkToken: [
    2,
    ({ client }, { luck }) => {
      const token = luck.pick(tokensOf(client));
      return token?.update({ actorLink: !token.actorLink }, BY_HAND);
    },
  ],

  fight: [
    3,
    ({ client, actor }, { luck, alone }) => {
      const [combat] = client.game.combats;
      if (!combat) return client.Combat.create({}, BY_HAND);
      // The old-school systems leave a write to a fight that has just ended unhandled.
      if (alone) return combat.delete(BY_HAND);
      if (combat.combatants.size > 3 || luck.chance(0.3)) return combat.update({ round: combat.round + 1 }, BY_HAND);
      const { token } = actor;
      const who = { actorId: token?.actorId ?? actor.id, tokenId: token?.id, sceneId: token?.parent.id };
      return combat.createEmbeddedDocuments("Combatant", [who], BY_HAND);
    },
  ],
};

/** What befalls the connections. The first observer always stays, as the witness. */
export const BY_CHANCE = {
  connect: [3, (_chosen, game) => game.connect(game.luck.pick(["gm", "gm", "gm2", "player", "player2"]))],
  disconnect: [1, ({ client }, game) => client && game.disconnect(client)],
  reload: [2, ({ client }, game) => client && game.reload(client)],
  connectionStalls: [1, ({ client }, game) => client?.answers && game.hold(client, "stall")],
  connectionStallsInAMove: [2, ({ client }, game) => client && game.stallsInAMove.add(client)],
  connectionSleeps: [1, ({ client }, game) => client?.answers && game.hold(client, "silence")],
};
