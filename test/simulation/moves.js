/** The steps that move gear, and the edits by hand that may cross them. Each is `[how often, what]`. */
import { getProperty } from "../stand-in/objects.js";
import { BALLAST, openJournals } from "./goods.js";
import { isStash } from "./wire.js";

const MOST_ITEMS = 14;

const thingsOf = (client, actor) => client.buttons.belongingsOf(actor).things.filter(({ name }) => name !== BALLAST);
export const partyOf = ({ game }) => game.actors.filter((actor) => actor.name !== "Company" && !isStash(actor));
export const stashesOf = ({ game }) => game.actors.filter((actor) => isStash(actor) && actor.name !== "On the ground");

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
/** No window lets a bearer claim what was lent to them. */
const isMarkable = (thing) => isCoin(thing) && !thing.owner.startsWith("character:");
const itemOf = (actor, { thing }) => actor.items.get(thing.id);
const transferring = (client, ...transfers) => client.buttons.makeMove(() => ({ transfers }));

function countsToEdit(actor, { table }) {
  const stacks = actor.items.filter(({ name }) => /Torch|gold|^gp$/i.test(name));
  const purses = table.purse ? [{ document: actor, path: table.purse }] : [];
  return [...stacks.map((document) => ({ document, path: table.quantity })), ...purses];
}

/** Spends or adds a few on the sheet, or with `spendsAll` deletes the item. */
function recount({ document, path } = {}, { luck }, spendsAll = false) {
  const stored = document && getProperty(document._source, path);
  if (stored === undefined) return undefined;
  const options = { byHand: true, counting: { path, saw: Number(stored) } };
  if (spendsAll && document.documentName === "Item") return document.delete(options);
  return document.update({ [path]: Math.max(1, Number(stored) + luck.pick([-3, -1, 2])) }, options);
}

const byOwners = {
  moveSetDown: [2, onPortion(isItem, (client, actor, portion) => client.api.setDown(itemOf(actor, portion)))],
  moveSetDownPart: [
    3,
    onPortion(
      ({ dropped }) => !dropped,
      (client, actor, portion) => client.buttons.setDownPortions(actor, [portion]),
    ),
  ],
  moveFetchFromGround: [
    2,
    ({ client, actor }, { luck }) => {
      const lying = client.game.actors.getName("On the ground")?.items.contents ?? [];
      const item = luck.pick(lying.filter(({ flags }) => flags.burthen?.leftBy === actor.uuid));
      return item && client.api.pickUp(item);
    },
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
    onPortion(isMarkable, (client, actor, portion, { luck }) => {
      const owner = luck.chance(0.3) ? "haul:party" : "bearer";
      return transferring(client, { from: held(actor, portion), to: { actor: actor.uuid, owner } });
    }),
  ],
  countByHand: [
    14,
    inTheWorld(({ client, actor: own }, game) => {
      const actor = client.game.user.isGM && game.luck.chance(0.2) ? game.luck.pick(stashesOf(client)) : own;
      return game.meddling && recount(game.luck.pick(countsToEdit(actor, game)), game);
    }),
  ],
  countWhatIsMoving: [
    8,
    ({ client }, game) => {
      const steps = game.meddling ? openJournals(game.world).flatMap(({ steps }) => steps) : [];
      const { actor: uuid, id } = game.luck.pick(steps) ?? {};
      const actor = client.game.actors.find((one) => one.uuid === uuid && one.isOwner);
      const count = actor && countsToEdit(actor, game).find(({ document }) => document.id === (id ?? actor.id));
      return recount(count, game, game.luck.chance(0.2));
    },
  ],
};

export const MOVES = { byOwners };
