/** What time does to one actor's record. */
import { fatigueRules, marcherOf, type Rating } from "../../rules/assess";
import { type Fatigue, type Marcher, waited } from "../../rules/fatigue";
import { type FatigueRecord, fatigueIn, type IfHalted, sameFatigue, sameStanding } from "../../storage/fatigue";
import { partySetting } from "../../storage/party";
import { isBorneAlong, isMarching } from "../party";

/** Null for an actor that is not rated. */
export interface Subject {
  readonly actor: Actor.Implementation;
  readonly rating: Rating | null;
}

const tiringUnder = (rating: Rating | null) => rating && fatigueRules(rating, rating.bearer);

const isWaiting = ({ collapsedFor, retryIn }: Fatigue): boolean => collapsedFor > 0 || retryIn > 0;

/**
 * The record as it stands at `now`, marked with whether and how time will change it from here. It runs for whoever would
 * tire if they were not borne along, or else a tab that opened as they got down would count the whole march.
 */
export function standing({ actor, rating }: Subject, record: FatigueRecord, now: number): FatigueRecord {
  const tiring = tiringUnder(rating);
  if (!rating || !tiring) return { ...record, countedTo: null, marching: false, tier: null };
  const tier = marcherOf(rating).tierAt(record.level);
  const wouldTire = isWaiting(record) || tiring.outlookOf(record, tier) !== null;
  const marching = wouldTire && isMarching(actor);
  return isWaiting(record) || marching || (wouldTire && isBorneAlong(actor))
    ? { ...record, countedTo: now, marching, tier }
    : { ...record, countedTo: null, marching, tier: null };
}

/** Only for the march that the party is on. */
export function ifHaltedIn({ ifHalted }: FatigueRecord): IfHalted | null {
  const { marching, marches } = partySetting.get();
  return marching && ifHalted?.march === marches ? ifHalted : null;
}

function haltedFor(record: FatigueRecord, seconds: number): IfHalted | null {
  const { marching, marches: march } = partySetting.get();
  const sofar = ifHaltedIn(record) ?? { seconds: 0, fatigue: fatigueIn(record) };
  return marching ? { march, seconds: sofar.seconds + seconds, fatigue: waited(sofar.fatigue, seconds) } : null;
}

/** The load may have changed since the record was made, with nobody there to write. The time before was spent as it says. */
function marcherFor(rating: Rating, { level, tier }: FatigueRecord): Marcher {
  const { strength, tierAt } = marcherOf(rating);
  return { strength, tierAt: (reached) => (reached === level && tier) || tierAt(reached) };
}

/** The record brought up to `now`. If it is older than the party's last order, that order holds for the time since. */
export function counted({ actor, rating }: Subject, record: FatigueRecord, now: number, isRest = false): FatigueRecord {
  const from = record.countedTo;
  if (from === null || from === now) return record;
  const pass = (fatigue: Fatigue, seconds: number, marching: boolean) =>
    (rating && tiringUnder(rating)?.passTime(fatigue, seconds, marching && !isRest, marcherFor(rating, record))) ??
    fatigue;
  const { since } = partySetting.get();
  const wasBorne = !record.marching && !isWaiting(record);
  const order = since >= from && !wasBorne ? Math.min(since, now) : now;
  // To be picked up or to die is no order and has no date, so like a change of load it holds from now.
  const marchedOn = isMarching(actor) || (record.marching && isBorneAlong(actor));
  const fatigue = pass(pass(record, order - from, record.marching), now - order, marchedOn);
  const ifHalted = haltedFor(record, Math.max(0, now - from));
  return { ...record, ...fatigue, ifHalted, step: record.step + Math.ceil(Math.abs(now - from)) };
}

/** Whether a tab that opened now would get from the stored record to the newest, with nothing to show for it but timers. */
export function follows(subject: Subject, stored: FatigueRecord, newest: FatigueRecord): boolean {
  // It would number its next ruling from the stored edition, and the other tabs would take that for a late one.
  if (stored.edition < newest.edition) return false;
  return sameStanding(stored, newest) && sameFatigue(counted(subject, stored, newest.countedTo ?? 0), newest);
}
