/** Which penalties are really in force, which the table must apply by hand, and an actor's speed without them. */

import { type Change, changesOf, effectFields } from "../foundry/compatibility";
import { unsavedActor } from "../foundry/documents";
import { wrapMethod } from "../foundry/hooks";
import { EFFECT_ID } from "../foundry/module";
import { exact } from "../rules/exact";
import { memoize } from "../rules/memoize";
import { NO_PENALTIES, ownPenalties, type Penalties, type Speed } from "../rules/penalties";
import { feetOf, type TravelSpeed } from "../rules/travel/pace";
import { effectFlags, effectOn, penaltiesOn } from "../storage/effect";
import { host } from ".";
import { type Aspect, type Interception, penalisedAspects } from "./shared/host";

const failedInterceptions: Interception[] = [];

/** Called twice: at start-up, and with `late` once the game is ready. */
export function installInterceptions(late: boolean): void {
  for (const interception of host().interceptions) {
    const due = Boolean(interception.late) === late;
    if (due && !wrapMethod(interception.path, interception.wrapper)) failedInterceptions.push(interception);
  }
}

/** Whether the host still has the method. A system update may take one away. */
export const isIntercepted = (interception: Interception): boolean => !failedInterceptions.includes(interception);

/** The penalties that the adapter has no way to apply. */
export function unsupportedPenalties(actor: Actor.Implementation, penalties: Penalties): Aspect[] {
  const unsupported = [...host().byHand(actor, penalties), ...failedInterceptions.flatMap(({ aspects }) => aspects)];
  return penalisedAspects(ownPenalties(penalties)).filter((aspect) => unsupported.includes(aspect));
}

interface EffectResult {
  /** Aspects with a number that the changes left as it was, or with none that can be read. */
  readonly unchanged: readonly Aspect[];
  readonly freeSpeed: Speed | null;
}

/** An item that cannot affect scores, speed or AC. Copies of an actor leave these out, as preparing many is slow. */
export function affectsNoStats(item: Item.Implementation): boolean {
  if (item.type.toLowerCase() === "spell") return !item.effects.some(({ transfer }) => transfer);
  const gear = item.effects.size === 0 && host().inventory.read(item);
  return gear ? !gear.equipped : false;
}

/**
 * Applies the changes to an unsaved copy of the actor. So the result is known before the effect is written, does not
 * depend on the stored effect, and is the same on every client.
 */
function tryChanges(actor: Actor.Implementation, changes: readonly Change[]): EffectResult {
  const { items: _all, effects, ...source } = actor._source;
  const ours = { _id: EFFECT_ID, name: source.name, disabled: true, ...effectFields(changes, false) };
  const copy = unsavedActor({
    ...source,
    items: actor.items.filter((item) => !affectsNoStats(item)).map(({ _source }) => _source),
    effects: [...effects.filter(({ _id }) => _id !== EFFECT_ID), ours],
  });
  // Some systems apply effects the first time that an actor is prepared, and never again.
  copy.reset();
  const [free, freeSpeed] = [host().preparedNumbers(copy), host().freeSpeed(copy)];
  for (const effect of copy.effects) if (effect.id === EFFECT_ID) effect.updateSource({ disabled: false });
  copy.reset();
  const loaded = host().preparedNumbers(copy);

  const isUnchanged = (aspect: Aspect): boolean => {
    const read = free.filter((number) => number.aspect === aspect && number.value !== null);
    const movable = read.filter(({ value }) => value !== 0 || (aspect !== "speed" && aspect !== "run"));
    const stays = movable.some(({ path, value }) => loaded.some((now) => now.path === path && now.value === value));
    return stays || read.length === 0;
  };
  return { unchanged: [...new Set(free.map(({ aspect }) => aspect))].filter(isUnchanged), freeSpeed };
}

const resultCache = memoize((_actor: Actor.Implementation) => ({
  state: "",
  results: new Map<string, EffectResult>(),
}));

/** Cached until one of the actor's numbers or other effects changes. */
function effectResult(actor: Actor.Implementation, changes: readonly Change[]): EffectResult {
  const others = actor.appliedEffects.filter(({ id }) => id !== EFFECT_ID).map(changesOf);
  const state = JSON.stringify([host().preparedNumbers(actor), others]);
  const cache = resultCache(actor);
  if (cache.state !== state) Object.assign(cache, { state, results: new Map() });
  const key = JSON.stringify(changes);
  const result = cache.results.get(key) ?? tryChanges(actor, changes);
  cache.results.set(key, result);
  return result;
}

/** Whether the effect has a change for this aspect. If not, it is intercepted, or there is nothing to lose. */
function hasEffectChange(actor: Actor.Implementation, aspect: Aspect, penalties: Penalties): boolean {
  const { speed, speedCut, run, toHit, ac, rolls } = penalties;
  const keys = (some: Partial<Penalties>) =>
    host()
      .changes(actor, { ...NO_PENALTIES, ...some })
      .map(({ key }) => key);
  if (aspect === "speed" || aspect === "run") return keys({ speed, speedCut, run }).length > 0;
  if (aspect === "initiative") return false;
  if (aspect !== "dexAc" && aspect !== "dexAttack") return keys({ toHit, ac, rolls }).length > 0;
  const ofAc = keys({ ac: -1 });
  return keys({ losesDex: true }).some((key) => ofAc.includes(key) === (aspect === "dexAc"));
}

/** The penalties that the effect is meant to apply, and that do not move the system's number. */
export function ineffectivePenalties(
  actor: Actor.Implementation,
  penalties: Penalties,
  changes: readonly Change[] = host().changes(actor, penalties),
): Aspect[] {
  const unsupported = unsupportedPenalties(actor, penalties);
  return penalisedAspects(ownPenalties(penalties)).filter(
    (aspect) =>
      !unsupported.includes(aspect) &&
      hasEffectChange(actor, aspect, penalties) &&
      effectResult(actor, changes).unchanged.includes(aspect === "dexAc" ? "ac" : aspect),
  );
}

/** The penalties that the table must apply by hand, once the effect for them is written. */
export function penaltiesByHand(
  actor: Actor.Implementation,
  penalties: Penalties,
  changes?: readonly Change[],
): Aspect[] {
  const left = [...unsupportedPenalties(actor, penalties), ...ineffectivePenalties(actor, penalties, changes)];
  return penalisedAspects(penalties).filter((aspect) => left.includes(aspect));
}

/** The same, but by the effect as it is stored, which another module may have altered or switched off. */
export function currentPenaltiesByHand(actor: Actor.Implementation, penalties: Penalties): Aspect[] {
  if (penalties.setBySystem) return [];
  const effect = effectOn(actor);
  const stored = new Map(Object.entries(effectFlags(effect).penalties ?? {}));
  const hasCaughtUp = Object.entries(penalties).every(([key, value]) => stored.get(key) === value);
  if (!effect || !hasCaughtUp) return penaltiesByHand(actor, penalties);
  return effect.active ? penaltiesByHand(actor, penalties, changesOf(effect)) : penalisedAspects(penalties);
}

/** A host may work its free speed back from the slowed one, which goes wrong if the effect has not slowed it. */
export function freeSpeedOf(actor: Actor.Implementation): Speed | null {
  const effect = effectOn(actor);
  const speedIsByHand = effect && effectFlags(effect).byHand?.includes("speed");
  return speedIsByHand && ineffectivePenalties(actor, penaltiesOn(actor)).includes("speed")
    ? effectResult(actor, changesOf(effect)).freeSpeed
    : host().freeSpeed(actor);
}

/** 40′ in a round are 24 miles in a day. */
const OLD_SCHOOL_MILES_PER_FOOT = 24 / 40;

/**
 * The better of walking and flying, without the module's penalties. Null where the game system does not say how
 * fast the actor is. Give `unladen` where the system slows the actor itself, since its sheet's rates are then slowed too.
 */
export function freeTravelSpeed(actor: Actor.Implementation, unladen?: Speed): TravelSpeed | null {
  const [onFoot, flight] = [unladen ?? freeSpeedOf(actor), host().freeFlight?.(actor)];
  const speed = flight && flight.walk > (onFoot?.walk ?? 0) ? flight : onFoot;
  const milesPerFoot = exact(host().milesPerFoot ?? OLD_SCHOOL_MILES_PER_FOOT);
  const own = unladen?.walk ? null : host().ownMilesPerDay?.(actor);
  if (speed?.walk) return { speed, milesPerDay: own || exact(feetOf(speed)).mul(milesPerFoot).valueOf() };
  if (!own) return speed && { speed, milesPerDay: 0 };
  // A vehicle may have nothing but a daily rate.
  const walk = exact(own).div(milesPerFoot).valueOf();
  return { speed: { walk, run: walk, unit: "ft" }, milesPerDay: own };
}
