import { t } from "../../foundry/text";
import type { Rulebook } from "../../rules/assess";
import { currentRulebook } from "../../service/rating";
import { countIn, reviewUnder } from "../../service/review/doubts";
import { openLazily } from "../lazy-window";

/** How many doubts there are, for the GM. Null if there are none. */
export function reviewNotice(rulebook = currentRulebook()): string | null {
  const count = rulebook && game.user.isGM ? countIn(reviewUnder(rulebook)) : 0;
  return count > 0 ? t("review.count", { count }) : null;
}

/** Set-up gives the ruleset that it previews, which is not yet in play. */
export const openReview = (previewed?: Rulebook): Promise<void> =>
  openLazily(async () => {
    const { ReviewWindow } = await import(".");
    ReviewWindow.previewed = previewed?.ruleset ?? null;
    return ReviewWindow;
  });
