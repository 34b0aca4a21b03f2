/** Decides which card reports a change of tier: that of the action which caused it, or else one for all that changed. */
import * as v from "valibot";
import { actorAt } from "../../foundry/actors";
import type { Rating } from "../../rules/load/assess";
import type { Tier } from "../../rules/penalties";
import { ratingOf } from "../../service/rating";
import { bearersOf } from "../../service/rating/passengers";
import { whenIdle } from "../../service/sync/queue";
import { effectFlags, effectOn } from "../../storage/effect";
import type { Journal } from "../../storage/moves";
import { ORDER_STEPS } from "../../storage/order-steps";

export interface TierChange {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
}

/** By the id of an action's card: the tier that each actor had before the action, by UUID. */
const tiersBefore = new Map<string, ReadonlyMap<string, Tier | undefined>>();

/** Only the latest cards are ever rewritten. */
const CARDS_REMEMBERED = 20;

/** The card id of each open journal that will post a card. */
const cardsToCome = new Map<string, string>();

/** The tiers that an action's card reported before the actor's effect had caught up, by UUID. */
const reported = new Map<string, Tier>();

/** The id of the journal's card, and whose load it may change. */
function cardOf({ id, move, steps, orderSteps }: Journal): { id: string; uuids: string[] } | null {
  const uuids = steps.map(({ actor }) => actor);
  if (move.receipt) return { id, uuids };
  const card = v.safeParse(ORDER_STEPS.card, orderSteps.find(({ kind }) => kind === "card")?.data);
  if (!card.success) return null;
  return { id: card.output.id, uuids: [...uuids, ...card.output.undo.travellers.map(({ uuid }) => uuid)] };
}

/** A journal is posted before its first write, so every tab sees the tiers as they were. */
export function noteActionBegun(journal: Journal): void {
  const card = cardOf(journal);
  if (!card) return;
  const actors = new Set([...new Set(card.uuids)].flatMap((uuid) => actorAt(uuid) ?? []));
  for (const actor of actors) for (const bearer of bearersOf(actor)) actors.add(bearer);
  const tiers = [...actors].map((actor) => [actor.uuid, ratingOf(actor)?.tier] as const);
  tiersBefore.set(card.id, new Map([...tiers, ...(tiersBefore.get(card.id) ?? [])]));
  cardsToCome.set(journal.id, card.id);
  for (const id of [...tiersBefore.keys()].slice(0, -CARDS_REMEMBERED)) tiersBefore.delete(id);
}

/** The changes of tier that belong on the action's card with this id. */
export const tierChangesFor = (cardId: string): TierChange[] =>
  [...(tiersBefore.get(cardId) ?? [])].flatMap(([uuid, before]) => {
    const actor = actorAt(uuid);
    const rating = actor && ratingOf(actor);
    return actor && rating && before && rating.tier !== before ? { actor, rating } : [];
  });

export function noteActionEnded({ id }: Journal): void {
  for (const { actor, rating } of tierChangesFor(cardsToCome.get(id) ?? "")) {
    if (rating.tier !== (effectFlags(effectOn(actor)).tier ?? "normal")) reported.set(actor.uuid, rating.tier);
  }
  cardsToCome.delete(id);
}

/** Call in every tab when an actor's effect has a new tier. */
export function forgetOutdatedReport({ uuid }: Actor.Implementation, tier: Tier): void {
  if (reported.get(uuid) !== tier) reported.delete(uuid);
}

const isOnActionsCard = ({ actor: { uuid }, rating }: TierChange): boolean =>
  reported.get(uuid) === rating.tier || [...cardsToCome.values()].some((id) => tiersBefore.get(id)?.has(uuid));

const gathered = new Map<string, TierChange>();

/** Waits for the other effects that are being written. The first call resolves to all their changes, the rest to none. */
export async function gatherTierChanges(change: TierChange): Promise<TierChange[]> {
  if (isOnActionsCard(change)) return [];
  gathered.set(change.actor.uuid, change);
  await whenIdle();
  const changes = [...gathered.values()];
  gathered.clear();
  return changes;
}
