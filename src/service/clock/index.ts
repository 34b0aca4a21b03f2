/**
 * Keeps each actor's Fatigue up with world time. Every client counts each step as it happens, with the load as it then
 * is, and keeps the newest record that it knows. So whoever is the writer, now or later, has the same to write. A calendar
 * may move the clock every second, so that is written only when it no longer follows from what is stored.
 */

import { actorAt, deltaOf, unlinkedTokens } from "../../foundry/actors";
import { marked, markOf, update } from "../../foundry/writes";
import type { Rating } from "../../rules/assess";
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
import { gearGrammar } from "../settings/gear-language";
import type { Correction } from "../sync/reconcile";
import { counted, follows, standing } from "./counting";
import { noteMarch, tell, untoldOf } from "./march-news";
import { isLedTime, isRestTime } from "./steps";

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

/** For a record that no clock has followed. The time that it names may be another actor's, or another world's. */
const unclocked = (seen: FatigueRecord): Known => ({ seen, newest: { ...seen, countedTo: null } });

/** The timers that a token inherits have run on since they were stored. */
function firstKnown(actor: Actor.Implementation, stored: FatigueRecord): Known {
  const base = inheritsRecord(actor) && known.get(actor.token?.baseActor?.uuid ?? "");
  return { ...unclocked(base ? base.newest : stored), seen: stored };
}

/** Null where the stored one cannot be read. */
export function currentRecord(
  { actor, fatigue: stored }: Snapshot,
  rating: Rating | null,
  now = game.time.worldTime,
): FatigueRecord | null {
  if (!stored || !hasOwnClock(actor)) {
    known.delete(actor.uuid);
    return stored && firstKnown(actor, stored).newest;
  }
  const last = known.get(actor.uuid) ?? firstKnown(actor, stored);
  // Nobody is rated until the names of gear have loaded, and the time that is still to be counted must wait for that.
  if (!gearGrammar()) return last.newest;
  const subject = { actor, rating };
  const newest = standing(subject, counted(subject, last.newest, now, isRestTime(last.newest.countedTo, now)), now);
  known.set(actor.uuid, { ...last, newest });
  return newest;
}

/** As this tab last counted it. Null where the stored one cannot be read. */
export const knownRecord = (actor: Actor.Implementation): FatigueRecord | null =>
  known.get(actor.uuid)?.newest ?? storedRecord(actor);

/** A token that inherits its record is given one of its own, since its base actor's may change under it. */
function needsWriting({ actor, fatigue: stored }: Snapshot, rating: Rating | null, record: FatigueRecord): boolean {
  if (!stored || !hasOwnClock(actor)) return false;
  return inheritsRecord(actor) ? !sameRecord(stored, record) : !follows({ actor, rating }, stored, record);
}

/** Timers are shown to the minute. */
const minutesIn = ({ overloadedFor, strainingFor, collapsedFor, retryIn }: Fatigue): string =>
  String([-overloadedFor, -strainingFor, collapsedFor, retryIn].map((seconds) => Math.ceil(seconds / 60)));

/** With its timers up to the second, which the rating's are not: the stored record is not written for time alone. */
export const fatigueNow = (actor: Actor.Implementation, rating: Rating): Fatigue =>
  currentRecord(snapshotOf(actor), rating) ?? rating.bearer.fatigue;

/** Counts one step of world time, and gives the actors of whom there is something new to write or to show. */
export function countStep(from: number, to: number): Actor.Implementation[] {
  const recorded = [...known].flatMap(([uuid, { seen, newest }]) => {
    const actor = newest.countedTo === null ? undefined : actorAt(uuid);
    // No time passes for the actor of a token while that is linked.
    if (actor === null) known.set(uuid, { seen, newest: { ...newest, countedTo: null } });
    return actor ?? [];
  });
  const actors = [...new Set([...(partySetting.get().marching ? travellers() : []), ...recorded])];
  // Everybody's start is taken before anybody moves on, since a token may be inheriting its base actor's.
  const starts = actors.map((actor) => {
    const [rating, snapshot] = [ratingOf(actor), snapshotOf(actor)];
    return { actor, rating, snapshot, before: currentRecord(snapshot, rating, from) };
  });
  const steps = starts.flatMap(({ actor, rating, snapshot, before }) => {
    const after = currentRecord(snapshot, rating, to);
    if (!rating || !before || !after) return [];
    const shows = needsWriting(snapshot, rating, after) || minutesIn(before) !== minutesIn(after);
    return { actor, rating, before, after, shows };
  });
  if (!isLedTime(from, to)) noteMarch(from, to, steps);
  return steps.flatMap(({ actor, shows }) => (shows ? actor : []));
}

const write = (actor: Actor.Implementation, record: FatigueRecord, note: object, more = {}): Promise<unknown> =>
  update(actor, { ...more, ...fatigueFlag.change(record) }, { ...marked(note), diff: false });

export function fatigueCorrection(snapshot: Snapshot, rating: Rating | null): Correction | null {
  const { actor } = snapshot;
  const record = currentRecord(snapshot, rating);
  if (!record || !needsWriting(snapshot, rating, record)) return null;
  const goal = JSON.stringify(record);
  const stored = (): string => {
    const present = storedRecord(actor);
    return present && sameRecord(present, record) ? goal : JSON.stringify(present);
  };
  return { subject: "fatigue", goal, stored, write: () => write(actor, record, { tells: untoldOf(actor) }) };
}

/** Saves a rest or a ruling, which outranks whatever the clock still had to write. */
export function saveFatigue(actor: Actor.Implementation, last: FatigueRecord, fatigue: Fatigue, more = {}) {
  const record = { ...last, ...fatigue, ifHalted: null, edition: last.edition + 1, step: 0 };
  return write(actor, standing({ actor, rating: ratingOf(actor) }, record, game.time.worldTime), {}, more);
}

/** Writes what is stored already, to learn whether the server takes it. */
export async function tryWriting(actor: Actor.Implementation): Promise<void> {
  const record = currentRecord(snapshotOf(actor), ratingOf(actor));
  if (record) await write(actor, record, { tells: [], trial: true });
}

const isBehind = ({ countedTo }: FatigueRecord): boolean => countedTo !== null && countedTo !== game.time.worldTime;

/** Counts the time that a record has missed. Call at once, before the load or the party's orders can change. */
export function catchUp(actor: Actor.Implementation): void {
  currentRecord(snapshotOf(actor), ratingOf(actor));
}

/** Takes in a record that the module wrote, unless this tab has counted beyond it. */
function takeIn(actor: Actor.Implementation, stored: FatigueRecord, byThisTab: boolean): void {
  const last = known.get(actor.uuid);
  const yields = last?.guessed && !byThisTab && stored.edition >= last.newest.edition;
  if (last && !yields && addsNothing(stored, last.newest)) {
    known.set(actor.uuid, { ...last, seen: stored, guessed: last.guessed && !byThisTab });
    return;
  }
  known.set(actor.uuid, { seen: stored, newest: stored, guessed: yields && isBehind(stored) });
  if (isBehind(stored)) catchUp(actor);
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

/** Picks up from what is stored, and gives the actors for whom time passed while no writer was there to record it. */
export function startClock(): Actor.Implementation[] {
  const { marching, since } = partySetting.get();
  const tokens = unlinkedTokens().flatMap((token) => (hasRecord(deltaOf(token)) && token.actor) || []);
  const recorded = game.actors.filter((actor) => hasRecord(actor._source));
  const actors = [...new Set([...recorded, ...tokens, ...(marching ? travellers() : [])])];
  for (const actor of actors) {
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
  return actors.filter(({ uuid }) => known.get(uuid)?.guessed);
}
