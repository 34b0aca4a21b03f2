/** An order is a march, a camp, a rest or the Undo of one. Orders run one at a time, and each ends in one card. */

import { actorAt } from "../../foundry/actors";
import { storedAt } from "../../foundry/data";
import { Refusal, requireGM } from "../../foundry/notify";
import { afterWaiting } from "../../rules/fatigue";
import { storedOwner } from "../../rules/gear/haul";
import type { Thing } from "../../rules/gear/things";
import { existingStack, type Transfer } from "../../rules/moves/move";
import { REFUND_PATH } from "../../rules/moves/plan";
import { readActorRecords } from "../../storage/actor-flags";
import { type Eaten, newUndo, type Undo } from "../../storage/message-flags";
import type { PartyId } from "../../storage/parties";
import { serialQueue, settled } from "../base/pending";
import { type FatigueChange, type TravelReport, travelReported } from "../base/signals";
import { isWorthReporting } from "../clock/cards";
import { currentRecord, lastCountedRecord } from "../clock/fatigue";
import { awaitAll, canUndo, changeFatigue } from "../clock/fatigue-actions";
import { duringOrder } from "../clock/world-time";
import { findThing } from "../gear/transfers";
import { makeMove } from "../mover";
import { advanceTimeFor, carry, carryRefusal, haltToRest, setMarching } from "../party";
import { addMember } from "../party/roster";
import { currentRulebook, ratingOf } from "../rating";
import { travellers } from "../rating/party";
import { partyRecord } from "../rating/roster";

const oneAtATime = serialQueue();

/** The march that has stopped to ask the GM a question. */
let pausedMarch: Undo | null = null;

export function setPausedMarch(march: Undo | null): void {
  pausedMarch = march;
}

/** Runs an order when those before it have ended, and resolves when all that follows from it is written. */
export async function runOrder<Result>(task: () => Promise<Result>, resumes: Undo | null = null): Promise<Result> {
  requireGM();
  return duringOrder(async () => {
    const result = await oneAtATime(() => {
      if (pausedMarch !== resumes) throw new Refusal("march.waiting");
      pausedMarch = null;
      if (!currentRulebook()) throw new Refusal("ledger.off");
      return task();
    });
    await settled();
    return result;
  });
}

const recordOf = (actor: Actor.Implementation) => currentRecord(readActorRecords(actor), ratingOf(actor));

/** Records the current Fatigue of any travellers who are not yet in `undo`. */
export function addTravellers(undo: Undo): void {
  for (const actor of travellers(undo.party)) {
    const before = undo.travellers.every(({ uuid }) => uuid !== actor.uuid) && recordOf(actor);
    if (before) undo.travellers.push({ uuid: actor.uuid, level: before.level, edition: before.edition, before });
  }
}

/** Call before anything is changed. */
export function beginUndo(party: PartyId, kind: Undo["kind"]): Undo {
  const { marching, rests } = partyRecord(party);
  const undo = newUndo({ kind, party, ended: game.time.worldTime, rests, wasMarching: marching, travellers: [] });
  addTravellers(undo);
  return undo;
}

export const fatigueChangesSince = ({ travellers }: Undo): FatigueChange[] =>
  travellers.flatMap(({ uuid, before }) => {
    const actor = actorAt(uuid);
    const [rating, after] = [actor && ratingOf(actor), actor && recordOf(actor)];
    return actor && rating && after ? { actor, rating, before, after } : [];
  });

/** Posts the card, with each traveller's current record, so that Undo can tell whether it has changed since. */
export function postOrderCard(undo: Undo, heading: string, lines: TravelReport["lines"]): void {
  const stamped = undo.travellers.map((traveller) => {
    const actor = actorAt(traveller.uuid);
    return { ...traveller, ...(actor && recordOf(actor)), before: traveller.before };
  });
  travelReported.send({
    heading,
    lines,
    fatigueChanges: fatigueChangesSince(undo).filter(
      (change) => isWorthReporting(change) || change.after.level < change.before.level,
    ),
    undo: newUndo({ ...undo, ended: game.time.worldTime, rests: partyRecord(undo.party).rests, travellers: stamped }),
  });
}

function thingOn(uuid: string, id: string): Thing | undefined {
  const actor = actorAt(uuid);
  return actor ? findThing(actor, id)?.thing : undefined;
}

/** Restores an opened bundle if its remainder is still there. Otherwise returns only the days that were used. */
function foodRefund({ uuid, id, name, units, source, opened }: Eaten, refund: string): Transfer[] {
  const actor = actorAt(uuid);
  // An earlier try at this Undo may have failed after the food was back.
  if (!actor || storedAt(actor, REFUND_PATH) === refund) return [];
  const to = { actor: uuid };
  const made = { denomination: null, refund };
  const whole = { from: { ...made, name, units, kind: "food", worth: 0, was: { id, source } }, to } as const;
  if (!opened) return [whole];
  const { days, used } = opened;
  const thing = thingOn(uuid, opened.id);
  if (thing && thing.units >= days.units)
    return [whole, { from: existingStack(uuid, { thing, units: days.units }), to: null }];
  return used > 0 ? [{ from: { ...made, ...days, units: used }, to: { ...to, owner: storedOwner(opened) } }] : [];
}

function undoTransfers({ eaten, setDown, ended, rests }: Undo): Transfer[] {
  const pickedUp = setDown.flatMap(({ uuid, id }) => {
    const thing = thingOn(uuid, id);
    return thing ? { from: existingStack(uuid, { thing, units: thing.units }), to: { actor: uuid, ground: null } } : [];
  });
  return [...eaten.flatMap((food) => foodRefund(food, `${rests} ${ended}`)), ...pickedUp];
}

async function restoreParty({ party, left, carried }: Undo): Promise<void> {
  for (const actor of left.flatMap((uuid) => actorAt(uuid) ?? [])) await addMember(party, actor);
  for (const { uuid, bearers } of carried.toReversed()) {
    const passenger = actorAt(uuid);
    if (!passenger) continue;
    const able = bearers
      .flatMap((bearer) => actorAt(bearer) ?? [])
      .filter((bearer) => !carryRefusal(bearer, passenger));
    await carry(passenger, able);
  }
}

export const undoOrder = (undo: Undo): Promise<void> =>
  runOrder(async () => {
    if (!canUndo(undo)) throw new Refusal("card.tooLate");
    const pressedAt = game.time.worldTime;
    // First, since it may be refused, and then nothing has changed.
    await makeMove(() => ({ transfers: undoTransfers(undo) }));
    await haltToRest(undo.party);
    const since = Math.max(0, Math.max(pressedAt, game.time.worldTime) - undo.ended);
    // Another GM may have pressed the same button, and turned the clock back already.
    if (undo.advanced > 0 && game.time.worldTime >= pressedAt) await advanceTimeFor(undo.party, -undo.advanced);
    await awaitAll(
      undo.travellers.map(async ({ uuid, before }) => {
        const actor = actorAt(uuid);
        if (actor && lastCountedRecord(actor)) await changeFatigue(actor, () => afterWaiting(before, since));
      }),
    );
    await restoreParty(undo);
    await setMarching(undo.party, undo.wasMarching);
  });
