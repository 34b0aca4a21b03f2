/** From what somebody asks for, and the world as it stands, to the planner's terms. */

import { nameOf } from "../../foundry/actors";
import { jsonReplacer } from "../../foundry/data";
import { Refusal } from "../../foundry/notify";
import { host, isDead } from "../../hosts";
import { freeSpeedOf } from "../../hosts/penalties";
import { isHaul } from "../../rules/gear/haul";
import { nest } from "../../rules/gear/nesting";
import type { Thing } from "../../rules/gear/things";
import { MAX_ITEMS } from "../../rules/load/assess";
import type { NewStack } from "../../rules/moves/move";
import { HOARD, type ShareInput } from "../../rules/sharing/input";
import { feetOf, paceOf } from "../../rules/travel/pace";
import { stashOf } from "../../storage/actor-flags";
import { belongingsOf, currentRulebook, ratingOf } from "../rating";
import { isRiding, walkers } from "../rating/party";
import { bearersOf } from "../rating/passengers";

export interface ShareRequest extends Pick<ShareInput, "method" | "gear" | "strain" | "pace" | "mayLeave" | "packs"> {
  readonly actors: readonly Actor.Implementation[];
  /** The actor whose things are part of the hoard. */
  readonly holder: Actor.Implementation | null;
  /** The part of the hoard that nobody holds, as it will be once it is made. */
  readonly typed: ReadonlyMap<Thing, NewStack>;
  /** Those whose own things may move too. */
  readonly givers: readonly Actor.Implementation[];
  /** Those who get no part of equal shares. */
  readonly shareless: readonly Actor.Implementation[];
  /** By the id of a thing in the hoard: who is to carry it, or null if it is to stay behind. */
  readonly pins: ReadonlyMap<string, Actor.Implementation | null>;
}

/** The members' own treasure, shared for the fastest pace. */
export const ownTreasureRequest = (actors: readonly Actor.Implementation[]): ShareRequest => ({
  actors,
  givers: actors,
  holder: null,
  typed: new Map(),
  pins: new Map(),
  shareless: [],
  method: "fastest",
  gear: false,
  strain: true,
  pace: null,
  mayLeave: false,
  packs: false,
});

/** `actors` are the terms' members: those of the request who are rated and alive, and a dead one who is the holder. */
export interface PreparedShare {
  readonly request: ShareRequest;
  readonly actors: readonly Actor.Implementation[];
  readonly terms: ShareInput;
}

function holderThings({ holder }: ShareRequest): readonly Thing[] {
  if (!holder) return [];
  const name = nameOf(holder);
  if (holder.items.size > MAX_ITEMS) throw new Refusal("share.tooManyItems", { name, most: MAX_ITEMS });
  const { things } = belongingsOf(holder);
  // What somebody has put by in a stash is still their own.
  return stashOf(holder)
    ? nest(things)
        .places.filter(isHaul)
        .map(({ thing }) => thing)
    : things;
}

export function prepareShare(request: ShareRequest): PreparedShare {
  const rulebook = currentRulebook();
  if (!rulebook) throw new Refusal("ledger.off");
  const { method, gear, strain, pace, mayLeave, packs, givers, holder, shareless } = request;
  const asked = new Set(request.actors);
  const rated = [...asked].flatMap((actor) => {
    const rating = (actor === holder || !isDead(actor)) && ratingOf(actor, rulebook);
    return rating ? { actor, rating } : [];
  });
  const actors = rated.map(({ actor }) => actor);
  const members = rated.map(({ actor, rating }) => ({
    rating,
    speed: freeSpeedOf(actor),
    riding: isRiding(actor),
    bearers: bearersOf(actor).map((bearer) => actors.indexOf(bearer)),
    dead: isDead(actor),
    gives: actor === holder || givers.includes(actor),
    hasShare: !shareless.includes(actor),
  }));
  const others = paceOf(walkers().filter(({ who }) => asked.has(who) && !actors.includes(who)));
  // One who cannot move, and whom no plan touches, is no reason to load the rest to a crawl.
  const othersPace = (others && feetOf(others.speed)) || Infinity;

  const [typed, held] = [[...request.typed.keys()], holderThings(request)];
  const hoard = holder && actors.includes(holder) ? typed : [...typed, ...held];
  const pins = new Map<Thing, number>();
  for (const thing of holder && isDead(holder) ? [...typed, ...held] : hoard) {
    const bearer = request.pins.get(thing.id);
    const to = bearer ? actors.indexOf(bearer) : HOARD;
    if (bearer === null || members[to]?.dead === false) pins.set(thing, to);
  }
  const anyThingHolds = host().inventory.paths.container === null;
  return {
    request,
    actors,
    terms: { rulebook, anyThingHolds, members, hoard, mayLeave, packs, method, gear, strain, pace, othersPace, pins },
  };
}

/** Everything that a plan depends on, as text. The rest of a rating follows from its bearer, and no timer matters. */
export function fingerprintOf({ actors, terms }: PreparedShare): string {
  const members = terms.members.map(({ rating: { input: bearer, bands }, ...member }) => {
    const { level, exerted, passed } = bearer.fatigue;
    return { ...member, ...bearer, bands, fatigue: [level, exerted, passed] };
  });
  const pins = [...terms.pins].map(([{ id }, to]) => [id, to]);
  const loads = terms.members.map(({ rating }) => rating.load);
  return JSON.stringify([actors.map(({ uuid }) => uuid), loads, { ...terms, members, pins }], jsonReplacer);
}
