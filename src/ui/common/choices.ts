/** Options for drop-down lists that several windows have. */
import { tokenName } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { KIND_IDS, type Kind } from "../../rules/gear/kinds";
import { isTestCharacter } from "../../service/rating/tracking";

/** Names by UUID: the world's actors, then the unlinked tokens on the scene in view, whose actors it does not build. */
export function actorChoices(
  actorFits: (actor: Actor.Implementation) => boolean = () => true,
  tokenFits: (uuid: string) => boolean = () => true,
  labelOf = (actor: Actor.Implementation): string => actor.name,
): Record<string, string> {
  const actors = game.actors
    .filter((actor) => !isTestCharacter(actor) && actorFits(actor))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map((actor) => [actor.uuid, labelOf(actor)]);
  const tokens = (canvas?.scene?.tokens.contents ?? [])
    .filter(({ actorLink, baseActor, uuid }) => !actorLink && baseActor && tokenFits(uuid))
    .map((token) => [token.uuid, t("party.token", { name: tokenName(token) })]);
  return Object.fromEntries([...actors, ...tokens]);
}

/** Every kind, for a drop-down list, in the alphabetical order of the user's language. */
export const kindChoices = (): { value: Kind; label: string }[] =>
  KIND_IDS.map((value) => ({ value, label: t(`kind.${value}`) })).sort((a, b) =>
    a.label.localeCompare(b.label, game.i18n.lang),
  );
