/**
 * Keeps each actor's Fatigue up with world time. Every client counts each step as it happens, with the load as it then
 * is, and keeps the newest record that it knows. So whoever is the writer, now or later, has the same to write.
 */

import { actorAt, deltaOf, unlinkedTokens } from "../../foundry/actors";
import { marked, markOf, update } from "../../foundry/writes";
import { fatigueRules, marcherOf, type Rating } from "../../rules/assess";
import type { Fatigue } from "../../rules/fatigue";
import { effectFlags, effectOn } from "../../storage/effect";
import {
  addsNothing,
  type FatigueRecord,
  fatigueFlag,
  NO_RECORD,
  sameRecord,
  storedRecord,
} from "../../storage/fatigue";
import { partySetting } from "../../storage/party";
import { type Snapshot, snapshotOf } from "../../storage/snapshot";
import { isMarching, isTraveller, travellers } from "../party";
import { currentRulebook, ratingOf } from "../rating";
import type { Correction } from "../sync/reconcile";
import { isRestTime } from "./host-rests";
import { noteMarch, tell, untoldOf } from "./march-news";

interface Known {
  /** What was last seen on the actor. */
  readonly seen: FatigueRecord;
  readonly newest: FatigueRecord;
  /** It counts time that passed before this tab opened, which a tab that saw it pass knows better. */
  readonly guessed?: boolean;
}

const known = new Map<string, Known>();

const hasRecord = (source: object): boolean => fatigueFlag.raw(source) !== null;

const inheritsRecord = ({ token }: Actor.Implementation): boolean => Boolean(token && !hasRecord(deltaOf(token)));

/** An unlinked token follows its base actor's Fatigue until it has a reason for its own. */
const hasOwnClock = (actor: Actor.Implementation): boolean => !inheritsRecord(actor) || isTraveller(actor);

const tiringUnder = (rating: Rating | null) => rating && fatigueRules(rating, rating.bearer);

/** The record as it stands at `now`, marked with whether time will change it from here. */
function standing(actor: Actor.Implementation, rating: Rating | null, record: FatigueRecord, now: number) {
  const tiring = tiringUnder(rating);
  if (!rating || !tiring) return { ...record, countedTo: null, marching: false };
  const tier = marcherOf(rating).tierAt(record.level);
  const waits = record.collapsedFor > 0 || record.retryIn > 0;
  const marching = (waits || tiring.outlookOf(record, tier) !== null) && isMarching(actor);
  return { ...record, countedTo: waits || marching ? now : null, marching };
}

/** The record brought up to `now`. If it is older than the party's last order, that order holds for the time since. */
function counted(actor: Actor.Implementation, rating: Rating | null, record: FatigueRecord, now: number) {
  const from = record.countedTo;
  if (from === null || from === now) return record;
  const pass = (fatigue: Fatigue, seconds: number, marching: boolean) =>
    (rating &&
      tiringUnder(rating)?.passTime(fatigue, seconds, marching && !isRestTime(from, now), marcherOf(rating))) ??
    fatigue;
  const { since } = partySetting.get();
  const order = since >= from ? Math.min(since, now) : now;
  const fatigue = pass(pass(record, order - from, record.marching), now - order, isMarching(actor));
  return { ...record, ...fatigue, step: record.step + Math.ceil(Math.abs(now - from)) };
}

/** For a record that no clock has followed. The time that it names may be another actor's, or another world's. */
const unclocked = (seen: FatigueRecord): Known => ({ seen, newest: { ...seen, countedTo: null } });

/** Null where the stored one cannot be read. */
export function currentRecord(
  { actor, fatigue: stored }: Snapshot,
  rating: Rating | null,
  now = game.time.worldTime,
): FatigueRecord | null {
  if (!stored || !hasOwnClock(actor)) {
    known.delete(actor.uuid);
    return stored;
  }
  const last = known.get(actor.uuid) ?? unclocked(stored);
  const newest = standing(actor, rating, counted(actor, rating, last.newest, now), now);
  known.set(actor.uuid, { ...last, newest });
  return newest;
}

/** With its timers up to the second, which the rating's are not: the stored record is not written for time alone. */
export const fatigueNow = (actor: Actor.Implementation, rating: Rating): Fatigue =>
  currentRecord(snapshotOf(actor), rating) ?? rating.bearer.fatigue;

/** Counts one step of world time, and gives the actors that it changed. */
export function countStep(from: number, to: number): Actor.Implementation[] {
  const recorded = [...known].flatMap(([uuid, { seen, newest }]) => {
    const actor = newest.countedTo === null ? undefined : actorAt(uuid);
    // No time passes for the actor of a token while that is linked.
    if (actor === null) known.set(uuid, { seen, newest: { ...newest, countedTo: null } });
    return actor ?? [];
  });
  const actors = [...new Set([...(partySetting.get().marching ? travellers() : []), ...recorded])];
  const steps = actors.flatMap((actor) => {
    const rating = ratingOf(actor);
    const snapshot = snapshotOf(actor);
    const before = currentRecord(snapshot, rating, from);
    const after = currentRecord(snapshot, rating, to);
    return rating && before && after && !sameRecord(before, after) ? { actor, rating, before, after } : [];
  });
  noteMarch(from, to, steps);
  return steps.map(({ actor }) => actor);
}

const write = (actor: Actor.Implementation, record: FatigueRecord, note: object, more = {}): Promise<unknown> =>
  update(actor, { ...more, ...fatigueFlag.change(record) }, { ...marked(note), diff: false });

export function fatigueCorrection(snapshot: Snapshot, rating: Rating | null): Correction | null {
  const { actor, fatigue } = snapshot;
  const record = currentRecord(snapshot, rating);
  if (!record || (fatigue && sameRecord(fatigue, record))) return null;
  const goal = JSON.stringify(record);
  const stored = (): string => {
    const present = storedRecord(actor);
    return present && sameRecord(present, record) ? goal : JSON.stringify(present);
  };
  return { subject: "fatigue", goal, stored, write: () => write(actor, record, { tells: untoldOf(actor) }) };
}

/** Saves a rest or a ruling, which outranks whatever the clock still had to write. */
export function saveFatigue(actor: Actor.Implementation, last: FatigueRecord, fatigue: Fatigue, more = {}) {
  const record = { ...last, ...fatigue, edition: last.edition + 1, step: 0 };
  return write(actor, standing(actor, ratingOf(actor), record, game.time.worldTime), {}, more);
}

const isBehind = ({ countedTo }: FatigueRecord): boolean => countedTo !== null && countedTo !== game.time.worldTime;

/** Takes in a record that the module wrote, unless this tab has counted beyond it. */
function takeIn(actor: Actor.Implementation, stored: FatigueRecord, byThisTab: boolean): void {
  const last = known.get(actor.uuid);
  const yields = last?.guessed && !byThisTab && stored.edition >= last.newest.edition;
  if (last && !yields && addsNothing(stored, last.newest)) {
    known.set(actor.uuid, { ...last, seen: stored, guessed: last.guessed && !byThisTab });
    return;
  }
  known.set(actor.uuid, { seen: stored, newest: stored, guessed: yields && isBehind(stored) });
  // Time that the write missed is counted now, before the load can change.
  if (isBehind(stored)) currentRecord(snapshotOf(actor), ratingOf(actor));
}

/** Call when an actor has been created or updated. */
export function noteRecord(actor: Actor.Implementation, options: unknown): void {
  const mark = markOf<{ tells: string[] }>(options);
  const stored = storedRecord(actor);
  if (!stored) known.delete(actor.uuid);
  else if (!inheritsRecord(actor)) {
    const seen = known.get(actor.uuid)?.seen ?? NO_RECORD;
    if (mark) takeIn(actor, stored, mark.thisTab);
    else if (JSON.stringify(stored) !== JSON.stringify(seen)) known.set(actor.uuid, unclocked(stored));
  }
  if (mark?.tells) tell(mark.tells, mark.thisTab);
}

/** Picks up from what is stored, which counts any time that passed while no writer was there to record it. */
export function startClock(): void {
  const { marching, since } = partySetting.get();
  const tokens = unlinkedTokens().flatMap((token) => (hasRecord(deltaOf(token)) && token.actor) || []);
  const recorded = game.actors.filter((actor) => hasRecord(actor._source));
  for (const actor of new Set([...recorded, ...tokens, ...(marching ? travellers() : [])])) {
    const seen = storedRecord(actor);
    if (!seen) continue;
    // A record is written before the effect, so this one missed the order to march.
    const { tier, condition } = effectFlags(effectOn(actor));
    const missed =
      seen.countedTo === null &&
      tier &&
      !condition &&
      currentRulebook()?.ruleset.features.fatigue?.outlookOf(seen, tier) &&
      isMarching(actor);
    const newest = missed ? { ...seen, countedTo: since, marching } : seen;
    known.set(actor.uuid, { seen, newest, guessed: isBehind(newest) });
  }
}
