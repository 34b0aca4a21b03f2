/** What marches, camps, rests and their Undo share: they take turns, and each ends in one card. */
import { actorAt } from "../../foundry/actors";
import { Refusal, requireGM } from "../../foundry/notify";
import { type Undo, undoOf } from "../../storage/card";
import { partySetting } from "../../storage/party";
import { snapshotOf } from "../../storage/snapshot";
import { currentRecord } from "../clock";
import { isWorthTelling } from "../clock/march-news";
import { whileLeading } from "../clock/steps";
import { travellers } from "../party";
import { currentRulebook, ratingOf } from "../rating";
import { type RoadNews, roadNews, type Toll } from "../signals";
import { inTurn, settled } from "../work";

const oneAtATime = inTurn();

/** The march that has stopped to ask the GM a question. */
let waiting: Undo | null = null;

export function setWaiting(march: Undo | null): void {
  waiting = march;
}

/** Runs an order when those before it have ended, and resolves when all that follows from it is written. */
export async function order<Result>(task: () => Promise<Result>, resumes: Undo | null = null): Promise<Result> {
  requireGM();
  return whileLeading(async () => {
    const result = await oneAtATime(() => {
      if (waiting !== resumes) throw new Refusal("march.waiting");
      waiting = null;
      if (!currentRulebook()) throw new Refusal("ledger.off");
      return task();
    });
    await settled();
    return result;
  });
}

const recordOf = (actor: Actor.Implementation) => currentRecord(snapshotOf(actor), ratingOf(actor));

/** Adds those who are not yet on it, as they are now. */
export function enrol(undo: Undo): void {
  for (const actor of travellers()) {
    const before = undo.travellers.every(({ uuid }) => uuid !== actor.uuid) && recordOf(actor);
    if (before) undo.travellers.push({ uuid: actor.uuid, level: before.level, edition: before.edition, before });
  }
}

/** Call before anything is changed. */
export function begin(kind: Undo["kind"]): Undo {
  const { marching, rests } = partySetting.get();
  const undo = undoOf({ kind, ended: game.time.worldTime, rests, wasMarching: marching, travellers: [] });
  enrol(undo);
  return undo;
}

/** What has happened to each since `begin`. */
export const tollsOf = ({ travellers }: Undo): Toll[] =>
  travellers.flatMap(({ uuid, before }) => {
    const actor = actorAt(uuid);
    const [rating, after] = [actor && ratingOf(actor), actor && recordOf(actor)];
    return actor && rating && after ? { actor, rating, before, after } : [];
  });

/** Posts the card, whose Undo holds for as long as everybody stays as they now are. */
export function conclude(undo: Undo, heading: string, lines: RoadNews["lines"]): void {
  const stamped = undo.travellers.map((traveller) => {
    const actor = actorAt(traveller.uuid);
    return { ...traveller, ...(actor && recordOf(actor)), before: traveller.before };
  });
  roadNews.send({
    heading,
    lines,
    tolls: tollsOf(undo).filter((toll) => isWorthTelling(toll) || toll.after.level < toll.before.level),
    undo: undoOf({ ...undo, ended: game.time.worldTime, rests: partySetting.get().rests, travellers: stamped }),
  });
}
