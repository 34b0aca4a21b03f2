import { nameOf } from "../../foundry/actors";
import { createMessage, update } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { factsText, sentencesText, t } from "../../foundry/text";
import type { Fatigue } from "../../rules/fatigue";
import type { Rating } from "../../rules/load/assess";
import { serialQueue } from "../../service/base/pending";
import type { TravelReport } from "../../service/base/signals";
import { lastChangeWasGain } from "../../service/gear/keep-packed";
import { ratingOf, ratingWithFatigue } from "../../service/rating";
import { travellers } from "../../service/rating/party";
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
import { templatePath } from "../window";

interface Row {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
  readonly detail?: string;
  readonly costs: readonly string[];
}

/** Chat makes rolls and links out of plain text, but only within one text node, so a name is cut into several. */
export const inert = (text: string): string => foundry.utils.escapeHTML(text).replace(/[[:.]/g, "<span></span>$&");

function rowView({ actor, rating, detail, costs }: Row): object {
  const speed = speedWithPenalties(actor, rating.penalties);
  return {
    icon: ratingIcon(rating),
    // A tier and a unit may have names that a GM typed.
    headlineMarkup: inert(t("card.headline", { name: nameOf(actor), state: stateText(rating) })),
    figuresMarkup: inert(factsText([fullnessText(rating), speed && speedText(speed)])),
    detail,
    costs,
  };
}

/** An actor whom no player may see in the sidebar, or all of whose tokens are hidden. */
function isSecret(actor: Actor.Implementation): boolean {
  const linked = (scene: Scene.Implementation) =>
    scene.tokens.filter(({ actorId, actorLink }) => actorLink && actorId === actor.id);
  const tokens = actor.token ? [actor.token] : game.scenes.contents.flatMap(linked);
  const isKnown = game.users.some((user) => !user.isGM && actor.testUserPermission(user, "LIMITED"));
  return !isKnown || (tokens.length > 0 && tokens.every(({ hidden }) => hidden));
}

async function messageData(rows: readonly Row[], extras: Partial<TravelReport> & { gained?: boolean }) {
  const { heading, lines = [], undo, offersPickUp: recovers, gained } = extras;
  const named = [...rows, ...lines].map(({ actor }) => actor);
  const concerned = undo && undo.kind !== "time" ? [...named, ...travellers()] : named;
  const hears = (user: User.Implementation) =>
    user.isGM || concerned.some((actor) => actor.testUserPermission(user, "OWNER"));
  const isPublic = cardsSetting.get() === "public" && !named.some(isSecret);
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
    content: await foundry.applications.handlebars.renderTemplate(templatePath("card"), {
      headingMarkup: heading && inert(heading),
      linesMarkup: lines.map(({ text }) => inert(text)),
      rows: rows.map(rowView),
    }),
    speaker: { alias: t("title") },
    whisper: isPublic ? [] : game.users.filter(hears).map(({ id }) => id),
    flags: { [MODULE_ID]: { card } },
  };
}

const KITTING_OUT_MS = 15 * 60 * 1000;

/** The actor's card among those at the end of the chat that all tell of gear gained in the last few minutes. */
function cardToRewrite({ uuid }: Actor.Implementation): ChatMessage.Implementation | undefined {
  for (const message of game.messages.contents.toReversed()) {
    const card = cardFlag.get(message);
    if (!card?.gained || Date.now() - (message.timestamp ?? 0) > KITTING_OUT_MS) break;
    if (card.rows[0]?.uuid === uuid && message.isAuthor) return message;
  }
  return undefined;
}

const oneAtATime = serialQueue();

/** A character who is kitted out piece by piece passes through several tiers, and gets one card. */
export async function postTierCard({ actor, rating }: Pick<Row, "actor" | "rating">): Promise<void> {
  if (cardsSetting.get() === "off") return;
  const gained = lastChangeWasGain(actor, rating);
  const data = await messageData([{ actor, rating, costs: currentPenaltiesText(actor, rating) }], { gained });
  if (!gained) return void (await createMessage(data));
  await oneAtATime(() => {
    const earlier = cardToRewrite(actor);
    return earlier ? update(earlier, data) : createMessage(data);
  });
}

function whatHappened({ condition }: Rating, before: Fatigue, after: Fatigue): string {
  const levels = after.level - before.level;
  const events = [
    after.exerted && !before.exerted && t("card.collapsed"),
    levels > 0 && t("card.gained", { count: levels }),
    levels < 0 && t("card.recovered", { count: -levels }),
    condition === "spent" && t("outlook.check"),
  ];
  return sentencesText(events);
}

export async function postRoadCard(news: TravelReport): Promise<void> {
  const rows = news.fatigueChanges.flatMap(({ actor, before, after }): Row | [] => {
    const stored = ratingOf(actor);
    // The others' Fatigue may still be on its way to the server.
    const rating = stored && ratingWithFatigue(stored, fatigueOfRecord(after));
    if (!rating) return [];
    // A tier that Fatigue brings has no card of its own.
    const isNewTier = ratingWithFatigue(rating, before)?.tier !== rating.tier;
    const costs = isNewTier ? currentPenaltiesText(actor, rating) : [];
    return { actor, rating, detail: whatHappened(rating, before, after), costs };
  });
  await createMessage(await messageData(rows, news));
}
