import { nameOf } from "../../foundry/actors";
import { notify } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { ineffective } from "../../hosts/by-hand";
import { outOfReach } from "../../hosts/interceptions";
import { effectFlags, effectOn, penaltiesOn } from "../../storage/effect";
import { aspectName } from "../rating/penalty-text";
import { isTestCharacter } from "../rating/tracking";

let told = false;

/** Tells a GM that the effect does not work, once for as long as the page is open: the cause is seldom one actor's. */
export function reportIneffective(actor: Actor.Implementation): void {
  const listed = effectFlags(effectOn(actor)).byHand;
  if (told || !listed?.length || !game.user.isGM || isTestCharacter(actor)) return;
  const penalties = penaltiesOn(actor);
  const aspects = listed.length > outOfReach(actor, penalties).length ? ineffective(actor, penalties) : [];
  told = aspects.length > 0;
  if (told) notify("warn", t("report.ineffective", { name: nameOf(actor), list: aspects.map(aspectName) }), true);
}
