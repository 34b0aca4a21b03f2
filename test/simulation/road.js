/** Riders, marches, camps and Undo. Each step is `[how often, what]`. */
import { isDeepStrictEqual } from "node:util";
import { getProperty } from "../stand-in/objects.js";
import { HOUR, stateIn, TURN } from "./marcher.js";
import { partyOf } from "./moves.js";
import { isDead } from "./riders.js";
import { actorKeyOf, actorsOn, Fault, fatigueIn, isStash, keyOf } from "./wire.js";

const BY_HAND = { byHand: true };
const FOODS = [
  { name: "Rations", quantity: 3, cn: 20 },
  { name: "Iron rations (7 days)", quantity: 1, cn: 70 },
];

const foodOf = (actor) => actor.items.filter(({ name }) => /rations/i.test(name));
const lastUndo = ({ game }) =>
  game.messages.contents.findLast(({ flags }) => flags.burthen?.card?.undo)?.flags.burthen.card.undo;

/** While a tab carries out an order it makes no other ruling, so `meaning` is true of each that it writes. */
async function leading(client, meaning, order) {
  client.leading = meaning;
  try {
    return await order();
  } finally {
    client.leading = null;
  }
}

const ORDERS = {
  march: (client, { luck }) =>
    leading(
      client,
      () => null,
      () => client.api.march(luck.pick([TURN, HOUR, 4 * HOUR]) / HOUR),
    ),
  camp: (client) => leading(client, () => ({ rest: "overnight" }), client.buttons.makeCamp),
  rest(client, { luck }) {
    const rest = luck.pick(["overnight", "long"]);
    return leading(
      client,
      () => ({ rest }),
      () => client.buttons.orderRest(null, rest),
    );
  },
};

/** Timers may have run down since, but the level and the rest are the card's. */
function undo(client, card, game) {
  function meaning(write) {
    const { before } = card.travellers.find(({ uuid }) => keyOf(uuid) === actorKeyOf(write));
    const { collapsedFor, retryIn } = fatigueIn(write);
    const timers = {
      collapsedFor: Math.min(collapsedFor, before.collapsedFor),
      retryIn: Math.min(retryIn, before.retryIn),
    };
    return { state: { ...stateIn(before), ...timers } };
  }
  return leading(client, meaning, () => client.buttons.undoOrder(card)).then(() => game.count(`undone: ${card.kind}`));
}

/** All that an Undo must put back. */
function standing(client, { table, hours }) {
  const { game } = client;
  const of = (actor) => [
    hours.storedNow(actor),
    foodOf(actor)
      .map(({ id, _source }) => `${id} ${getProperty(_source, table.quantity)}`)
      .sort(),
  ];
  const actors = [...actorsOn(client).values()].filter(({ isToken }) => !isToken);
  return [game.time.worldTime, game.settings.get("burthen", "party").parties?.[0].marching ?? false, ...actors.map(of)];
}

/** Only where nothing else happens, `alone`, can the world be expected to be as it was. */
async function thereAndBack(client, order, game, alone) {
  const [before, earlier] = [alone && standing(client, game), lastUndo(client)];
  await order(client, game);
  const card = lastUndo(client);
  if (!card || card === earlier) return;
  await undo(client, card, game);
  if (alone) game.road.expect(() => [standing(client, game), before]);
}

const isFree = (client) => !client.leading && !client.restsBegun;

const ordering =
  (kind) =>
  ({ client }, game) => {
    if (!isFree(client)) return undefined;
    const { alone } = game;
    // An order's own card stands for those of the tiers that it changes.
    game.alone = false;
    game.road.orders++;
    const done =
      alone || game.luck.chance(0.3) ? thereAndBack(client, ORDERS[kind], game, alone) : ORDERS[kind](client, game);
    return done.then(() => game.count(`ordered: ${kind}`));
  };

/** No order has two cards; and one that nothing upset, once undone, has left no trace. */
export class Road {
  orders = 0;
  #comparisons = [];

  constructor(game) {
    this.game = game;
  }

  expect(pair) {
    this.#comparisons.push(pair);
  }

  see({ documentName, action, data }) {
    const kind = documentName === "ChatMessage" && action === "create" && data[0].flags?.burthen?.card?.undo?.kind;
    if (kind && kind !== "time") this.orders--;
  }

  check() {
    if (this.orders < 0) throw new Fault("cards", "an order has a card too many");
    this.orders = 0;
    for (const pair of this.#comparisons.splice(0)) {
      const [now, before] = JSON.parse(JSON.stringify(pair()));
      if (!isDeepStrictEqual(now, before)) throw new Fault("undo", "something was not taken back", now, before);
      this.game.count("Undos compared");
    }
  }
}

export const ROAD = {
  byOwners: {
    rideOn: [
      5,
      ({ client, actor }, game) => {
        const owned = [...actorsOn(client).values()].filter(
          (other) => other.isOwner && other !== actor && !isStash(other),
        );
        const bearers = Array.from({ length: game.luck.pick([0, 0, 1, 1, 2]) }, () => game.luck.pick(owned));
        return client.api.carry(actor, bearers.filter(Boolean)).then(() => game.count("riders seated or put down"));
      },
    ],
    dieOrRise: [
      1,
      ({ actor }, { luck }) => {
        const death = actor.effects.find(({ name }) => name === "Dead");
        if (isDead(actor)) return death?.delete(BY_HAND);
        return (
          luck.chance(0.5) &&
          actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Dead", statuses: ["dead"] }], BY_HAND)
        );
      },
    ],
  },
  byGMs: {
    buyFood: [
      2,
      ({ client }, { luck, table }) => {
        const actor = luck.pick(partyOf(client));
        return (
          foodOf(actor).length < 2 &&
          actor.createEmbeddedDocuments("Item", [table.model.build.item(luck.pick(FOODS))], BY_HAND)
        );
      },
    ],
    marchOn: [3, ordering("march")],
    makeCamp: [3, ordering("camp")],
    restParty: [1, ordering("rest")],
    undoLast: [
      4,
      ({ client }, game) => {
        const card = isFree(client) && lastUndo(client);
        game.alone &&= !card;
        return card && undo(client, card, game);
      },
    ],
  },
};
