/** The one way in which Burthen posts to chat. */
import { actorAt } from "../../foundry/actors";
import { MODULE_ID } from "../../foundry/module";
import { t } from "../../foundry/text";
import { mayObserve, nameFor, nameOf, splitMentions } from "../../service/rating/secrets";
import { templatePath } from "./window";

/** Who receives a whisper, besides the GMs. */
export interface Recipients {
  readonly ownersOf?: readonly Actor.Implementation[];
  readonly userId?: string | null;
}

export interface ChatCard {
  /** Plain text, as the lines are. Write an actor as `mention(actor)`, never by name. */
  readonly heading?: string | undefined;
  readonly lines?: readonly string[];
  /** Data for the `rows` of `card.hbs`, which follow the lines. */
  readonly rows?: readonly object[];
  readonly to: Recipients | "everyone";
  /** The module's own flags on the message. */
  readonly flags?: Readonly<Record<string, object>> | undefined;
}

/** Escapes text for chat. Foundry enriches rolls and links within one text node, so empty spans split them up. */
const escapeEnrichers = (text: string): string => foundry.utils.escapeHTML(text).replace(/[[:.]/g, "<span></span>$&");

/** Escapes text for chat, and names each actor that it mentions as all the readers may know it. */
export function cardMarkup(text: string, readers: readonly User.Implementation[]): string {
  const parts = splitMentions(text).map((part) => {
    if (typeof part === "string") return escapeEnrichers(part);
    const name = nameFor(part, readers);
    const markup = escapeEnrichers(name);
    return part && name !== nameOf(part) ? `<span data-actor="${part.uuid}">${markup}</span>` : markup;
  });
  return parts.join("");
}

/** On a rendered card, tells those who observe an actor who it is that the other readers cannot name. */
export function revealNames(card: Element): void {
  for (const span of card.querySelectorAll<HTMLElement>("[data-actor]")) {
    const actor = actorAt(span.dataset.actor ?? "");
    if (actor && mayObserve(actor))
      span.textContent = t("card.alias", { alias: span.textContent ?? "", name: nameOf(actor) });
    span.removeAttribute("data-actor");
  }
}

export function readersOf(to: ChatCard["to"]): User.Implementation[] {
  if (to === "everyone") return game.users.contents;
  const { ownersOf = [], userId } = to;
  return game.users.filter(
    (user) => user.isGM || user.id === userId || ownersOf.some((actor) => actor.testUserPermission(user, "OWNER")),
  );
}

/** Give `replaces` to rewrite an earlier message in place of adding one. */
export async function postCard(card: ChatCard, replaces?: ChatMessage.Implementation): Promise<void> {
  const { heading, lines = [], rows, to, flags } = card;
  const readers = readersOf(to);
  const data: ChatMessage.CreateData = {
    content: await foundry.applications.handlebars.renderTemplate(templatePath("card"), {
      headingMarkup: heading && cardMarkup(heading, readers),
      linesMarkup: lines.map((line) => cardMarkup(line, readers)),
      rows,
    }),
    speaker: { alias: t("title") },
    whisper: to === "everyone" ? [] : readers.map(({ id }) => id),
    ...(flags && { flags: { [MODULE_ID]: flags } }),
  };
  await (replaces ? replaces.update(data) : ChatMessage.implementation.create(data));
}
