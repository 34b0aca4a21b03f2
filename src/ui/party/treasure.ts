import { mayObserve } from "../../foundry/actors";
import { sentencesText, t } from "../../foundry/text";
import { isDead } from "../../hosts";
import { spareCoins } from "../../rules/sharing/tally";
import { ratingOf } from "../../service/rating";
import { isRiding, members } from "../../service/rating/party";
import { openLazily } from "../lazy-window";
import { STASH_ACTIONS, stashesContext } from "../stashes/part";
import type { Tab } from "./tab";

/** Null where there is nobody to carry any, or coins weigh nothing. */
function roomText(): string | null {
  const bearers = members().filter((actor) => mayObserve(actor) && !isDead(actor) && !isRiding(actor));
  const ratings = bearers.flatMap((actor) => ratingOf(actor) ?? []);
  const coins = ratings.reduce((all, rating) => all + spareCoins(rating), 0);
  return ratings.length > 0 && Number.isFinite(coins)
    ? sentencesText([t("party.spareAll", { coins }), !game.user.isGM && t("party.observedOnly")])
    : null;
}

export const TREASURE_TAB: Tab = {
  icon: "fa-coins",
  context: () => ({ room: roomText(), treasure: stashesContext() }),
  actions: {
    ...STASH_ACTIONS,
    share: () => openLazily(async () => (await import("../share")).ShareWindow),
  },
};
