/** What time does to one actor's record. */

import { actorAt, deltaOf, unlinkedTokens } from "../../foundry/actors";
import { markedOptions, markOf } from "../../foundry/documents";
import { afterWaiting, type Fatigue, type Marcher } from "../../rules/fatigue";
import { fatigueRules, marcherOf, type Rating } from "../../rules/load/assess";
import { type ActorRecords, type Correction, readActorRecords } from "../../storage/actor-flags";
import { effectFlags, effectOn } from "../../storage/effect";
import {
  EMPTY_FATIGUE_RECORD,
  type FatigueRecord,
  fatigueFlag,
  fatigueOfRecord,
  type IfHalted,
  isRedundant,
  readFatigueRecord,
  sameButForTimers,
  sameFatigue,
  sameRecord,
} from "../../storage/fatigue";
import { partySetting } from "../../storage/settings";
import { currentRulebook, ratingOf } from "../rating";
import { isCarriedOnMarch, isMarching, isTraveller, travellers } from "../rating/party";
import { gearGrammar } from "../settings/gear-language";
import { haltedStateOf, pendingCardKeys, postPendingCards, queueFatigueCard } from "./cards";
import { isOrderedTime, isRestTime } from "./world-time";

/** Null for an actor that is not rated. */
interface RatedActor {
  readonly actor: Actor.Implementation;
  readonly rating: Rating | null;
}

const fatigueRulesFor = (rating: Rating | null) => rating && fatigueRules(rating, rating.input);

const hasTimerRunning = ({ collapsedFor, retryIn }: Fatigue): boolean => collapsedFor > 0 || retryIn > 0;

/**
 * The record as it stands at `now`, marked with whether and how time will change it from here. It runs for whoever would
 * tire if they were not borne along, or else a tab that opened as they got down would count the whole march.
 */
function withClockState({ actor, rating }: RatedActor, record: FatigueRecord, now: number): FatigueRecord {
  const tiring = fatigueRulesFor(rating);
  if (!rating || !tiring) return { ...record, countedTo: null, marching: false, tier: null };
  const tier = marcherOf(rating).tierAt(record.level);
  const wouldTire = hasTimerRunning(record) || tiring.nextEvent(record, tier) !== null;
  const marching = wouldTire && isMarching(actor);
  return hasTimerRunning(record) || marching || (wouldTire && isCarriedOnMarch(actor))
    ? { ...record, countedTo: now, marching, tier }
    : { ...record, countedTo: null, marching, tier: null };
}

function advanceHaltedState(record: FatigueRecord, seconds: number): IfHalted | null {
  const { marching, marches: march } = partySetting.get();
  const sofar = haltedStateOf(record) ?? { seconds: 0, fatigue: fatigueOfRecord(record) };
  return marching ? { march, seconds: sofar.seconds + seconds, fatigue: afterWaiting(sofar.fatigue, seconds) } : null;
}

/** The load may have changed since the record was made, with nobody there to write. The time before was spent as it says. */
function marcherFor(rating: Rating, { level, tier }: FatigueRecord): Marcher {
  const { strength, tierAt } = marcherOf(rating);
  return { strength, tierAt: (reached) => (reached === level && tier) || tierAt(reached) };
}

/** The record brought up to `now`. If it is older than the party's last order, that order holds for the time since. */
function advanceRecord(
  { actor, rating }: RatedActor,
  record: FatigueRecord,
  now: number,
  isRest = false,
): FatigueRecord {
  const from = record.countedTo;
  if (from === null || from === now) return record;
  const pass = (fatigue: Fatigue, seconds: number, marching: boolean) =>
    (rating && fatigueRulesFor(rating)?.passTime(fatigue, seconds, marching && !isRest, marcherFor(rating, record))) ??
    fatigue;
  const { since } = partySetting.get();
  const wasBorne = !record.marching && !hasTimerRunning(record);
  const order = since >= from && !wasBorne ? Math.min(since, now) : now;
  // To be picked up or to die is no order and has no date, so like a change of load it holds from now.
  const marchedOn = isMarching(actor) || (record.marching && isCarriedOnMarch(actor));
  const fatigue = pass(pass(record, order - from, record.marching), now - order, marchedOn);
  const ifHalted = advanceHaltedState(record, Math.max(0, now - from));
  return { ...record, ...fatigue, ifHalted, step: record.step + Math.ceil(Math.abs(now - from)) };
}

/** Whether a tab that opened now would get from the stored record to the newest, with nothing to show for it but timers. */
function isDerivableFrom(subject: RatedActor, stored: FatigueRecord, newest: FatigueRecord): boolean {
  // It would number its next ruling from the stored edition, and the other tabs would take that for a late one.
  if (stored.edition < newest.edition) return false;
  return sameButForTimers(stored, newest) && sameFatigue(advanceRecord(subject, stored, newest.countedTo ?? 0), newest);
}

interface CachedRecord {
  /** What was last seen on the actor. */
  readonly stored: FatigueRecord;
  readonly newest: FatigueRecord;
  /** It counts time that passed before this tab opened, which a tab that saw it pass knows better. */
  readonly isEstimate?: boolean;
}

const recordCache = new Map<string, CachedRecord>();

const hasRecord = (source: object): boolean => fatigueFlag.raw(source) !== null;

const inheritsRecord = ({ token }: Actor.Implementation): boolean => Boolean(token && !hasRecord(deltaOf(token)));

/** An unlinked token follows its base actor's Fatigue until it has a reason for its own. */
const hasOwnClock = (actor: Actor.Implementation): boolean => !inheritsRecord(actor) || isTraveller(actor);

/** For a record that no clock has followed. The time that it names may be another actor's, or another world's. */
const withoutTimestamp = (seen: FatigueRecord): CachedRecord => ({
  stored: seen,
  newest: { ...seen, countedTo: null },
});

/** The timers that a token inherits have run on since they were stored. */
function initialCacheEntry(actor: Actor.Implementation, stored: FatigueRecord): CachedRecord {
  const base = inheritsRecord(actor) && recordCache.get(actor.token?.baseActor?.uuid ?? "");
  return { ...withoutTimestamp(base ? base.newest : stored), stored: stored };
}

/** Null where the stored one cannot be read. */
export function currentRecord(
  { actor, fatigue: stored }: ActorRecords,
  rating: Rating | null,
  now = game.time.worldTime,
): FatigueRecord | null {
  if (!stored || !hasOwnClock(actor)) {
    recordCache.delete(actor.uuid);
    return stored && initialCacheEntry(actor, stored).newest;
  }
  const last = recordCache.get(actor.uuid) ?? initialCacheEntry(actor, stored);
  // Nobody is rated until the names of gear have loaded, and the time that is still to be counted must wait for that.
  if (!gearGrammar()) return last.newest;
  const subject = { actor, rating };
  const newest = withClockState(
    subject,
    advanceRecord(subject, last.newest, now, isRestTime(last.newest.countedTo, now)),
    now,
  );
  recordCache.set(actor.uuid, { ...last, newest });
  return newest;
}

/** As this tab last counted it. Null where the stored one cannot be read. */
export const lastCountedRecord = (actor: Actor.Implementation): FatigueRecord | null =>
  recordCache.get(actor.uuid)?.newest ?? readFatigueRecord(actor);

/** A token that inherits its record is given one of its own, since its base actor's may change under it. */
function needsWriting({ actor, fatigue: stored }: ActorRecords, rating: Rating | null, record: FatigueRecord): boolean {
  if (!stored || !hasOwnClock(actor)) return false;
  return inheritsRecord(actor) ? !sameRecord(stored, record) : !isDerivableFrom({ actor, rating }, stored, record);
}

/** Timers are shown to the minute. */
const shownMinutes = ({ overloadedFor, strainingFor, collapsedFor, retryIn }: Fatigue): string =>
  String([-overloadedFor, -strainingFor, collapsedFor, retryIn].map((seconds) => Math.ceil(seconds / 60)));

/** With its timers up to the second, which the rating's are not: the stored record is not written for time alone. */
export const fatigueNow = (actor: Actor.Implementation, rating: Rating): Fatigue =>
  currentRecord(readActorRecords(actor), rating) ?? rating.input.fatigue;

/** Counts one step of world time, and gives the actors of whom there is something new to write or to show. */
export function advanceFatigue(from: number, to: number): Actor.Implementation[] {
  const recorded = [...recordCache].flatMap(([uuid, { stored: seen, newest }]) => {
    const actor = newest.countedTo === null ? undefined : actorAt(uuid);
    // No time passes for the actor of a token while that is linked.
    if (actor === null) recordCache.set(uuid, { stored: seen, newest: { ...newest, countedTo: null } });
    return actor ?? [];
  });
  const actors = [...new Set([...(partySetting.get().marching ? travellers() : []), ...recorded])];
  // Everybody's start is taken before anybody moves on, since a token may be inheriting its base actor's.
  const starts = actors.map((actor) => {
    const [rating, snapshot] = [ratingOf(actor), readActorRecords(actor)];
    return { actor, rating, snapshot, before: currentRecord(snapshot, rating, from) };
  });
  const steps = starts.flatMap(({ actor, rating, snapshot, before }) => {
    const after = currentRecord(snapshot, rating, to);
    if (!rating || !before || !after) return [];
    const shows = needsWriting(snapshot, rating, after) || shownMinutes(before) !== shownMinutes(after);
    return { actor, rating, before, after, shows };
  });
  if (!isOrderedTime(from, to)) queueFatigueCard(from, to, steps);
  return steps.flatMap(({ actor, shows }) => (shows ? actor : []));
}

const writeRecord = (actor: Actor.Implementation, record: FatigueRecord, note: object, more = {}): Promise<unknown> =>
  actor.update({ ...more, ...fatigueFlag.change(record) }, { ...markedOptions(note), diff: false });

export function fatigueCorrection(snapshot: ActorRecords, rating: Rating | null): Correction | null {
  const { actor } = snapshot;
  const record = currentRecord(snapshot, rating);
  if (!record || !needsWriting(snapshot, rating, record)) return null;
  const goal = JSON.stringify(record);
  const stored = (): string => {
    const present = readFatigueRecord(actor);
    return present && sameRecord(present, record) ? goal : JSON.stringify(present);
  };
  return {
    subject: "fatigue",
    goal,
    stored,
    write: () => writeRecord(actor, record, { tells: pendingCardKeys(actor) }),
  };
}

/** Saves a rest or a ruling, which outranks whatever the clock still had to write. */
export function saveFatigue(actor: Actor.Implementation, last: FatigueRecord, fatigue: Fatigue, more = {}) {
  const record = { ...last, ...fatigue, ifHalted: null, edition: last.edition + 1, step: 0 };
  return writeRecord(actor, withClockState({ actor, rating: ratingOf(actor) }, record, game.time.worldTime), {}, more);
}

/** Writes what is stored already, to learn whether the server takes it. */
export async function testFatigueWrite(actor: Actor.Implementation): Promise<void> {
  const record = currentRecord(readActorRecords(actor), ratingOf(actor));
  if (record) await writeRecord(actor, record, { tells: [], trial: true });
}

const isBehind = ({ countedTo }: FatigueRecord): boolean => countedTo !== null && countedTo !== game.time.worldTime;

/** Counts the time that a record has missed. Call at once, before the load or the party's orders can change. */
export function catchUp(actor: Actor.Implementation): void {
  currentRecord(readActorRecords(actor), ratingOf(actor));
}

/** Takes in a record that the module wrote, unless this tab has counted beyond it. */
function acceptWrittenRecord(actor: Actor.Implementation, stored: FatigueRecord, byThisTab: boolean): void {
  const last = recordCache.get(actor.uuid);
  const yields = last?.isEstimate && !byThisTab && stored.edition >= last.newest.edition;
  if (last && !yields && isRedundant(stored, last.newest)) {
    recordCache.set(actor.uuid, { ...last, stored: stored, isEstimate: last.isEstimate && !byThisTab });
    return;
  }
  recordCache.set(actor.uuid, { stored: stored, newest: stored, isEstimate: yields && isBehind(stored) });
  if (isBehind(stored)) catchUp(actor);
}

/** Call when an actor has been created or updated. */
export function onFatigueStored(actor: Actor.Implementation, options: unknown): void {
  const mark = markOf<{ tells: string[] }>(options);
  const stored = readFatigueRecord(actor);
  if (!stored) recordCache.delete(actor.uuid);
  else if (!inheritsRecord(actor)) {
    const seen = recordCache.get(actor.uuid)?.stored ?? EMPTY_FATIGUE_RECORD;
    if (mark) acceptWrittenRecord(actor, stored, mark.thisTab);
    else if (JSON.stringify(stored) !== JSON.stringify(seen)) recordCache.set(actor.uuid, withoutTimestamp(stored));
  }
  if (mark?.tells) postPendingCards(mark.tells, mark.thisTab);
}

/** Picks up from what is stored, and gives the actors for whom time passed while no writer was there to record it. */
export function startClock(): Actor.Implementation[] {
  const { marching, since } = partySetting.get();
  const tokens = unlinkedTokens().flatMap((token) => (hasRecord(deltaOf(token)) && token.actor) || []);
  const recorded = game.actors.filter((actor) => hasRecord(actor._source));
  const actors = [...new Set([...recorded, ...tokens, ...(marching ? travellers() : [])])];
  for (const actor of actors) {
    const seen = readFatigueRecord(actor);
    if (!seen) continue;
    // A record is written before the effect, so this one missed the order to march.
    const { tier, condition } = effectFlags(effectOn(actor));
    const missed =
      seen.countedTo === null &&
      tier &&
      !condition &&
      currentRulebook()?.ruleset.features.fatigue?.nextEvent(seen, tier) &&
      isMarching(actor);
    const newest = missed ? { ...seen, countedTo: since, marching } : seen;
    recordCache.set(actor.uuid, { stored: seen, newest, isEstimate: isBehind(newest) });
  }
  return actors.filter(({ uuid }) => recordCache.get(uuid)?.isEstimate);
}
