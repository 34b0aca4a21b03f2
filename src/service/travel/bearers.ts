/** Who carries whom. Each passenger names their bearers, so the other direction is looked up in an index. */
import { actorAt, deltaOf, nameOf, unlinkedTokens } from "../../foundry/actors";
import { isDead } from "../../hosts/death";
import { type Phrase, phrase } from "../../rules/phrase";
import { carriedFlag } from "../../storage/carried";

/** The UUIDs of each passenger's bearers, by the passenger's. */
type Claims = ReadonlyMap<string, readonly string[]>;

/** The bearers as stored, whatever has become of them. Null if the actor has never been given any. */
export function namedBearers(actor: Actor.Implementation): readonly string[] | null {
  const record = carriedFlag.get(actor);
  return record && record.passenger === actor.uuid ? record.bearers : null;
}

let index: Claims | undefined;

function claims(): Claims {
  if (index) return index;
  const tokens = unlinkedTokens().flatMap((token) => (carriedFlag.raw(deltaOf(token)) !== null && token.actor) || []);
  const entries = [...game.actors, ...tokens].map((actor) => [actor.uuid, namedBearers(actor) ?? []] as const);
  index = new Map(entries.filter(([, bearers]) => bearers.length > 0));
  return index;
}

const actorsAt = (uuids: Iterable<string>): Actor.Implementation[] => [...uuids].flatMap((uuid) => actorAt(uuid) ?? []);

/** Whether the weight of somebody on these bearers would come round to `uuid`. */
export function leadsTo(uuid: string, bearers: readonly string[]): boolean {
  const reached = new Set(bearers);
  for (const bearer of reached) for (const next of claims().get(bearer) ?? []) reached.add(next);
  return reached.has(uuid);
}

/** Nobody is carried by one who is deleted or dead, or in a loop, which two users can close at the same moment. */
export function bearersOf({ uuid }: Actor.Implementation): Actor.Implementation[] {
  const named = claims().get(uuid);
  return !named || leadsTo(uuid, named) ? [] : actorsAt(named).filter((bearer) => !isDead(bearer));
}

const claimantsOf = ({ uuid }: Actor.Implementation): Actor.Implementation[] =>
  actorsAt([...claims()].flatMap(([passenger, bearers]) => (bearers.includes(uuid) ? passenger : [])));

export const passengersOf = (actor: Actor.Implementation): Actor.Implementation[] =>
  claims().size === 0 ? [] : claimantsOf(actor).filter((passenger) => bearersOf(passenger).includes(actor));

/** Why the actor is not carried by all whom it names. Null if it is. */
export function bearerFault(actor: Actor.Implementation): Phrase | null {
  const named = claims().get(actor.uuid);
  if (!named) return null;
  const name = nameOf(actor);
  if (leadsTo(actor.uuid, named)) return phrase("warning.bearerLoop", { name });
  const bearers = actorsAt(named);
  if (bearers.length < named.length) return phrase("warning.bearerGone", { name });
  const dead = bearers.find(isDead);
  return dead ? phrase("warning.bearerDead", { name, bearer: nameOf(dead) }) : null;
}

/** The passengers who name a deleted actor, or the actor of a deleted token or of one on a deleted scene. */
export const strandedBy = (deleted: string): Actor.Implementation[] =>
  actorsAt(
    [...claims()].flatMap(([uuid, bearers]) => (bearers.some((bearer) => bearer.startsWith(deleted)) ? uuid : [])),
  );

/** Whether a change to this actor's own data may change who carries whom. */
export const hasBearers = (actor: Actor.Implementation): boolean =>
  Boolean(index?.has(actor.uuid)) || carriedFlag.raw(actor) !== null;

/** Call when who carries whom may have changed. Gives all who carried or were carried, before or after. */
export function forgetBearers(): Actor.Implementation[] {
  const before = index ?? [];
  index = undefined;
  return actorsAt(new Set([...before, ...claims()].flat(2)));
}

const deadBearers = new Set<string>();

/** Whose rating may change with this actor's: its bearers', and its passengers' when it dies or is raised. */
export function dependantsOf(actor: Actor.Implementation): Actor.Implementation[] {
  if (claims().size === 0) return [];
  const claimants = claimantsOf(actor);
  const [was, is] = [deadBearers.delete(actor.uuid), claimants.length > 0 && isDead(actor)];
  if (is) deadBearers.add(actor.uuid);
  return [...bearersOf(actor), ...(was === is ? [] : claimants)];
}
