/** The steps that find, cache, fetch and settle treasure. Each is `[how often, what]`. */
import { shareHoard } from "../harness/share.js";
import { RUBY } from "./goods.js";
import { partyOf, planning, portionOf, stashesOf } from "./moves.js";

const MOST_STASHES = 2;
/** No more is found while the world has this many items, since the haul's stacks do not merge. */
const MOST_ITEMS = 60;

const someOf = (list, { luck }) => list.filter(() => luck.chance(0.8));
const isFull = ({ game }) => game.actors.reduce((items, actor) => items + actor.items.size, 0) > MOST_ITEMS;

const onStash = (step) => (cast, game) => {
  const stash = game.luck.pick(stashesOf(cast.client));
  return stash && !cast.actor.isToken && step({ ...cast, stash }, game);
};

const byOwners = {
  moveDeposit: [
    2,
    onStash(({ client, actor, stash }, game) => {
      const portion = portionOf(client, actor, game);
      return portion && client.buttons.givePortion(actor, portion, stash);
    }),
  ],
  moveDepositHaul: [2, onStash(({ client, stash }) => client.buttons.depositHaul(stash))],
  moveFetch: [
    4,
    onStash(({ client, actor, stash }, game) => {
      const portion = portionOf(client, stash, game);
      return portion && client.buttons.givePortion(stash, portion, actor);
    }),
  ],
};

/** Typed coins and rubies, with a stash's things or without. What stays behind goes into that stash. */
const shareOut = (method) =>
  onStash(({ client, stash }, game) => {
    const { luck, goods } = game;
    const actors = someOf(partyOf(client), game);
    if (actors.length === 0 || isFull(client)) return undefined;
    // Ten apart, so that a hoard which is short of its odd coins looks like no other.
    const [gp, units] = [luck.pick([0, 1, 2, 3, 5, 8, 300]) * 10 + 7, luck.pick([0, 0, 1, 3])];
    goods.typed(gp, units);
    const hoard = { coins: { gp }, objects: units ? [{ ...RUBY, units }] : [], method, place: stash };
    return shareHoard(client, actors, luck.chance(0.3) ? { ...hoard, holder: stash, leftIn: "holder" } : hoard);
  });

function settleUp({ client, actor }, game) {
  const { planSettlement, settle } = client.buttons;
  const choices = { stashes: someOf(stashesOf(client), game), fates: {}, worths: {} };
  for (const { key, thing } of planSettlement(choices).lots)
    if (thing.name === RUBY.name) choices.fates[key] = game.luck.pick(["divide", "keep", "sell", actor.uuid]);
  return settle(planSettlement(choices));
}

const byGMs = {
  moveShare: [
    3,
    ({ client }, game) => {
      const actors = someOf(partyOf(client), game);
      return planning(() => client.api.applyShare(client.api.planShare(actors)));
    },
  ],
  moveHoard: [3, shareOut("fastest")],
  moveEqualShares: [3, shareOut("equal")],
  moveSettleUp: [4, settleUp],
  makeStash: [
    1,
    ({ client }, { luck }) =>
      stashesOf(client).length < MOST_STASHES &&
      client.buttons.createStash(`Cache ${luck.between(2, 99)}`, luck.pick(client.game.scenes.contents)),
  ],
  loseStash: [
    1,
    onStash(({ client, stash }, { luck }) =>
      client.buttons.changeStash(stash, { name: stash.name, lost: luck.chance(0.2) }),
    ),
  ],
};

export const TREASURE = { byOwners, byGMs };
