/** The steps that move gear, and the edits by hand that may cross them. Each is `[how often, what]`. */
import { getProperty } from "../stand-in/objects.js";
import { BALLAST } from "./goods.js";
import { isStash } from "./wire.js";

const MOST_ITEMS = 14;

const thingsOf = (client, actor) => client.buttons.belongingsOf(actor).things.filter(({ name }) => name !== BALLAST);
export const partyOf = ({ game }) => game.actors.filter((actor) => actor.name !== "Company" && !isStash(actor));
export const stashesOf = ({ game }) => game.actors.filter(isStash);

/** Some or all of a stack. A sheet that is full gets no more parts. */
export function portionOf(client, actor, { luck }, fits = () => true) {
  const thing = luck.pick(thingsOf(client, actor).filter(fits));
  const isWhole = actor.items.size > MOST_ITEMS || luck.chance(0.3);
  return thing && { thing, units: isWhole ? thing.units : luck.between(1, thing.units) };
}

const held = ({ uuid }, { thing: { id, name, units: had }, units }) => ({ actor: uuid, id, name, units, had });

/** What a token inherits is in no total, so its containers' contents could not be accounted for. */
const inTheWorld = (step) => (cast, game) => !cast.actor.isToken && step(cast, game);

const onPortion =
  (fits, move) =>
  ({ client, actor }, game) => {
    const portion = portionOf(client, actor, game, fits);
    return portion && move(client, actor, portion, game);
  };

/** A plan is refused by a throw, which a step must turn into a rejection. */
export const planning = async (move) => move();

const isItem = ({ purse }) => !purse;
const isCoin = ({ kind }) => kind === "coin";
const itemOf = (actor, { thing }) => actor.items.get(thing.id);
const transferring = (client, ...transfers) => client.buttons.makeMove(() => ({ transfers }));

const byOwners = {
  moveSetDown: [2, onPortion(isItem, (client, actor, portion) => client.api.setDown(itemOf(actor, portion)))],
  moveSetDownPart: [
    3,
    onPortion(
      ({ dropped }) => !dropped,
      (client, actor, portion) => client.buttons.setDownPortions(actor, [portion]),
    ),
  ],
  movePickUp: [
    9,
    onPortion(
      ({ dropped }) => dropped,
      (client, actor, portion) => client.api.pickUp(itemOf(actor, portion)),
    ),
  ],
  movePack: [
    3,
    onPortion(undefined, (client, actor, portion) => {
      const backpack = thingsOf(client, actor).find(({ kind }) => kind === "backpack");
      return client.buttons.stow(actor, [portion], (!portion.thing.containerId && backpack) || null);
    }),
  ],
  moveWearOrTakeOff: [
    2,
    onPortion(
      ({ kind }) => kind === "shield",
      (client, actor, portion) => {
        const { dropped, equipped } = portion.thing;
        const to = { actor: actor.uuid, equipped: !equipped, container: null, ...(dropped && { ground: null }) };
        return transferring(client, { from: held(actor, portion), to });
      },
    ),
  ],
  moveGive: [
    9,
    inTheWorld(({ client, actor }, game) => {
      const [portion, taker] = [portionOf(client, actor, game), game.luck.pick(partyOf(client))];
      return portion && client.buttons.givePortion(actor, portion, taker);
    }),
  ],
  moveUseUp: [
    2,
    inTheWorld(
      onPortion(isCoin, (client, actor, portion) => transferring(client, { from: held(actor, portion), to: null })),
    ),
  ],
  moveMarkHaul: [
    2,
    onPortion(isCoin, (client, actor, portion, { luck }) => {
      const owner = luck.chance(0.3) ? "haul:party" : "bearer";
      return transferring(client, { from: held(actor, portion), to: { actor: actor.uuid, owner } });
    }),
  ],
  countByHand: [
    14,
    inTheWorld(({ client, actor: own }, { luck, table, meddling }) => {
      const actor = client.game.user.isGM && luck.chance(0.2) ? luck.pick(stashesOf(client)) : own;
      const stacks = actor.items
        .filter(({ name }) => /Torch|gold|^gp$/i.test(name))
        .map((item) => [item, table.quantity]);
      const [document, path] = luck.pick([...stacks, ...(table.purse ? [[actor, table.purse]] : [])]) ?? [];
      const stored = document && getProperty(document._source, path);
      if (!meddling || stored === undefined) return undefined;
      return document.update(
        { [path]: Math.max(1, Number(stored) + luck.pick([-3, -1, 2])) },
        { byHand: true, counting: true },
      );
    }),
  ],
};

export const MOVES = { byOwners };
