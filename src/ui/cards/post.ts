/** Posts the cards for a change of tier and a travel order. */

import { factsText, sentencesText, t } from "../../foundry/text";
import type { Fatigue } from "../../rules/fatigue";
import type { Rating } from "../../rules/load/assess";
import { serialQueue } from "../../service/base/pending";
import type { TravelReport } from "../../service/base/signals";
import { lastChangeWasGain } from "../../service/gear/keep-packed";
import { ratingOf, ratingWithFatigue } from "../../service/rating";
import { travellers } from "../../service/rating/party";
import { isHidden, knowledgeOf, mention } from "../../service/rating/secrets";
import { ratingIcon } from "../../service/rating/statuses";
import {
  currentPenaltiesText,
  fullnessText,
  speedText,
  speedWithPenalties,
  stateText,
} from "../../service/rating/text";
import { cardsSetting } from "../../service/settings";
import { fatigueOfRecord } from "../../storage/fatigue";
import { cardFlag } from "../../storage/message-flags";
import { type ChatCard, cardMarkup, postCard, readersOf } from "../common/chat-card";

interface CardRow {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
  readonly detail?: string;
  readonly costs: readonly string[];
}

function rowView({ actor, rating, detail, costs }: CardRow, readers: readonly User.Implementation[]): object {
  const { seesGear } = knowledgeOf(actor, readers);
  const state = stateText(rating, seesGear);
  const speed = speedWithPenalties(actor, rating.penalties);
  return {
    icon: ratingIcon(rating, seesGear),
    // A tier and a unit may have names that a GM typed.
    headlineMarkup: cardMarkup(t("card.headline", { name: mention(actor), state }), readers),
    figuresMarkup: cardMarkup(factsText([seesGear && fullnessText(rating), speed && speedText(speed)]), readers),
    detail,
    costs,
  };
}

const isPublic = (actor: Actor.Implementation): boolean =>
  knowledgeOf(actor, readersOf("everyone")).seesTier && !isHidden(actor);

type About = Pick<CardRow, "actor">;
type CardExtras = Partial<TravelReport> & { gained?: boolean };

function cardFor(to: ChatCard["to"], rows: readonly CardRow[], extras: CardExtras): ChatCard {
  const { heading, lines = [], undo, offersPickUp: recovers, gained } = extras;
  const card = cardFlag.stamp({
    rows: [
      ...lines.map(({ actor }) => ({ uuid: actor.uuid, will: false, plain: true })),
      ...rows.map(({ actor, rating }) => ({ uuid: actor.uuid, will: rating.condition === "spent" })),
    ],
    ...(undo && { undo }),
    ...(recovers && { recovers }),
    ...(gained && { gained }),
  });
  return {
    heading,
    lines: lines.map(({ text }) => text),
    rows: rows.map((row) => rowView(row, readersOf(to))),
    to,
    flags: { card },
  };
}

function recipientsFor(about: readonly About[], undo?: TravelReport["undo"]): ChatCard["to"] {
  const named = about.map(({ actor }) => actor);
  if (cardsSetting.get() === "public" && named.every(isPublic)) return "everyone";
  return { ownersOf: undo && undo.kind !== "time" ? [...named, ...travellers(undo.party)] : named };
}

/** Rows and lines tell of gear and Fatigue. Those that some reader may not know go in annexes, one for each audience. */
function travelCard(rows: readonly CardRow[], news: TravelReport): ChatCard {
  const to = recipientsFor([...rows, ...news.lines], news.undo);
  const readers = readersOf(to);
  const observersOf = ({ actor }: About) => readers.filter((user) => knowledgeOf(actor, [user]).seesGear);
  const keyOf = (users: readonly User.Implementation[]) => users.map(({ id }) => id).join();
  const isFor = (key: string) => (about: About) => keyOf(observersOf(about)) === key;
  const everybody = keyOf(readers);
  const audiences = new Map([...news.lines, ...rows].map(observersOf).map((users) => [keyOf(users), users]));
  audiences.delete(everybody);
  const annexes = [...audiences].map(([key, users]) =>
    cardFor({ users }, rows.filter(isFor(key)), { lines: news.lines.filter(isFor(key)) }),
  );
  const shared = { ...news, lines: news.lines.filter(isFor(everybody)) };
  return { ...cardFor(to, rows.filter(isFor(everybody)), shared), annexes };
}

const REWRITE_WITHIN_MS = 15 * 60 * 1000;

/** The actor's card in the unbroken run of recent "gear gained" cards at the end of the chat log. */
function cardToRewrite({ uuid }: Actor.Implementation): ChatMessage.Implementation | undefined {
  for (const message of game.messages.contents.toReversed()) {
    const card = cardFlag.get(message);
    if (!card?.gained || Date.now() - (message.timestamp ?? 0) > REWRITE_WITHIN_MS) break;
    if (card.rows[0]?.uuid === uuid && message.isAuthor) return message;
  }
  return undefined;
}

const oneAtATime = serialQueue();

/** A character who is equipped item by item passes through several tiers, so one card is updated in place. */
export async function postTierCard({ actor, rating }: Pick<CardRow, "actor" | "rating">): Promise<void> {
  if (cardsSetting.get() === "off") return;
  const gained = lastChangeWasGain(actor, rating);
  const rows = [{ actor, rating, costs: currentPenaltiesText(actor, rating) }];
  const card = cardFor(recipientsFor(rows), rows, { gained });
  await (gained ? oneAtATime(() => postCard(card, cardToRewrite(actor))) : postCard(card));
}

function fatigueChangeText({ condition }: Rating, before: Fatigue, after: Fatigue): string {
  const levels = after.level - before.level;
  const events = [
    after.exerted && !before.exerted && t("card.collapsed"),
    levels > 0 && t("card.gained", { count: levels }),
    levels < 0 && t("card.recovered", { count: -levels }),
    condition === "spent" && t("outlook.check"),
  ];
  return sentencesText(events);
}

export async function postTravelCard(news: TravelReport, id?: string): Promise<void> {
  const rows = news.fatigueChanges.flatMap(({ actor, before, after }): CardRow | [] => {
    const stored = ratingOf(actor);
    // The others' Fatigue may still be on its way to the server.
    const rating = stored && ratingWithFatigue(stored, fatigueOfRecord(after));
    if (!rating) return [];
    // A change of tier caused by Fatigue gets no tier card, so its penalties are listed here.
    const isNewTier = ratingWithFatigue(rating, before)?.tier !== rating.tier;
    const costs = isNewTier ? currentPenaltiesText(actor, rating) : [];
    return { actor, rating, detail: fatigueChangeText(rating, before, after), costs };
  });
  await postCard({ ...travelCard(rows, news), id }, game.messages.get(id ?? ""));
}
