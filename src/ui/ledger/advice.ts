import { listText, t } from "../../foundry/text";
import { lighten } from "../../rules/advice/lighten";
import { penaltiesIn, type Rating } from "../../rules/assess";
import { packingFor, stow } from "../../service/gear/packing";
import { setDownPortions } from "../../service/gear/set-down";
import { loadText, portionText, speedText, speedUnder } from "../../service/rating/describe";

/** A suggestion in words, and the doing of exactly that. */
export interface Advice {
  readonly text: string;
  follow(): Promise<void>;
}

export function lightenAdvice(actor: Actor.Implementation, rating: Rating): Advice | null {
  const lightening = lighten(rating);
  if (!lightening) return null;
  const { setDown, band } = lightening;
  const [now, then] = [rating.penalties, penaltiesIn(band, rating.bearer, rating)].map((under) =>
    speedUnder(actor, under),
  );
  const things = listText(setDown.map(portionText));
  const faster = now && then && then.walk > now.walk;
  return {
    text: faster
      ? t("ledger.dropToMove", { things, speed: speedText(then) })
      : t("ledger.dropToReach", { things, tier: band.label }),
    follow: () => setDownPortions(actor, setDown),
  };
}

export function packingAdvice(actor: Actor.Implementation, rating: Rating): Advice | null {
  const packing = packingFor(actor, rating);
  if (!packing) return null;
  const { pack, backpack, saves } = packing;
  return {
    text: t("ledger.packToSave", { things: listText(pack.map(portionText)), load: loadText(saves, rating) }),
    follow: () => stow(actor, pack, backpack),
  };
}
