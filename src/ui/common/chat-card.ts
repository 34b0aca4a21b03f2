/** The one way in which Burthen posts to chat. */
import { MODULE_ID } from "../../foundry/module";
import { t } from "../../foundry/text";
import { templatePath } from "./window";

/** Who receives a whisper, besides the GMs. */
export interface Recipients {
  readonly ownersOf?: readonly Actor.Implementation[];
  readonly userId?: string | null;
}

export interface ChatCard {
  /** Plain text, as the lines are. */
  readonly heading?: string | undefined;
  readonly lines?: readonly string[];
  /** Data for the `rows` of `card.hbs`, which follow the lines. */
  readonly rows?: readonly object[];
  readonly to: Recipients | "everyone";
  /** The module's own flags on the message. */
  readonly flags?: Readonly<Record<string, object>> | undefined;
}

/** Escapes text for chat. Foundry enriches rolls and links within one text node, so empty spans split them up. */
export const escapeEnrichers = (text: string): string =>
  foundry.utils.escapeHTML(text).replace(/[[:.]/g, "<span></span>$&");

const recipientIds = ({ ownersOf = [], userId }: Recipients): string[] =>
  game.users
    .filter(
      (user) => user.isGM || user.id === userId || ownersOf.some((actor) => actor.testUserPermission(user, "OWNER")),
    )
    .map(({ id }) => id);

/** Give `replaces` to rewrite an earlier message in place of adding one. */
export async function postCard(card: ChatCard, replaces?: ChatMessage.Implementation): Promise<void> {
  const { heading, lines = [], rows, to, flags } = card;
  const data: ChatMessage.CreateData = {
    content: await foundry.applications.handlebars.renderTemplate(templatePath("card"), {
      headingMarkup: heading && escapeEnrichers(heading),
      linesMarkup: lines.map(escapeEnrichers),
      rows,
    }),
    speaker: { alias: t("title") },
    whisper: to === "everyone" ? [] : recipientIds(to),
    ...(flags && { flags: { [MODULE_ID]: flags } }),
  };
  await (replaces ? replaces.update(data) : ChatMessage.implementation.create(data));
}
