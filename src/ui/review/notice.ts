import { t } from "../../foundry/text";
import type { Rulebook } from "../../rules/load/assess";
import { trackPending } from "../../service/base/pending";
import { actorChanged } from "../../service/base/signals";
import { currentRulebook } from "../../service/rating";
import { buildReview, languageToOffer, questionCount } from "../../service/review/doubts";
import { openLazily } from "../common/window";

let isLanguageInDoubt = false;

/** The answer may have to wait for word lists to load, so the windows are told when it has changed. */
async function checkLanguage(): Promise<void> {
  const inDoubt = (await languageToOffer()) !== undefined;
  if (inDoubt === isLanguageInDoubt) return;
  isLanguageInDoubt = inDoubt;
  actorChanged.send(null);
}

/** How many doubts the party has, for the GM. Set-up gives the rulebook that it previews, and offers the language itself. */
export function reviewNotice(previewed?: Rulebook): string | null {
  const rulebook = previewed ?? currentRulebook();
  if (!rulebook || !game.user.isGM) return null;
  if (!previewed) void trackPending(checkLanguage());
  const count = questionCount(buildReview(rulebook)) + Number(!previewed && isLanguageInDoubt);
  return count > 0 ? t("review.count", { count }) : null;
}

/** Set-up gives the ruleset that it previews, which is not yet in play. */
export const openReview = (previewed?: Rulebook): Promise<void> =>
  openLazily(async () => {
    const { ReviewWindow } = await import(".");
    ReviewWindow.previewed = previewed?.ruleset ?? null;
    return ReviewWindow;
  });
