import { nameOf } from "../../foundry/actors";
import { listText, t } from "../../foundry/text";
import { CARRIER_PRESETS } from "../../rules/rulesets/carriers";
import { movableInHoard } from "../../rules/sharing/movable";
import { type Help, helpNeeded, MOST_HIRED } from "../../rules/sharing/porters";
import { distanceIn } from "../../rules/speed";
import type { Proposal } from "../../service/party/share";
import { portionText, speedText } from "../../service/rating/describe";

/** The table above the notices names everybody. */
const MOST_NAMED = 4;

/** A pace in feet, as the host writes speeds. Null if it gives none for those who walk. */
export function paceText(feet: number, { terms }: Proposal): string | null {
  const unit = terms.members.find(({ speed, riding }) => speed?.walk && !riding)?.speed?.unit;
  return unit ? speedText({ walk: distanceIn(unit, feet, "ft"), run: 0, unit }) : null;
}

function hireText({ pace, porters, mules }: Help, proposal: Proposal): string {
  const hires = [
    porters !== null && t(porters === 1 ? "share.onePorter" : "share.porters", { porters }),
    mules !== null && t(mules === 1 ? "share.oneMule" : "share.mules", { mules, cn: CARRIER_PRESETS.mule.full }),
  ].filter((hire) => hire !== false);
  if (!hires.length) return t("share.beyondHelp", { most: MOST_HIRED });
  const hire = game.i18n.getListFormatter({ type: "disjunction" }).format(hires);
  return t("share.hire", { hire, speed: paceText(pace, proposal) ?? t("share.bestPace") });
}

function helpTexts(proposal: Proposal): string[] {
  const help = helpNeeded(proposal.terms, proposal.plan);
  if (!help) return [];
  const stuck = proposal.actors.filter((_, index) => help.stuck.includes(index)).map(nameOf);
  const inReach = help.pace > proposal.plan.pace || proposal.plan.left.length > 0;
  const hire = help.porters === 0 ? t("share.fastestWouldDo") : hireText(help, proposal);
  return [
    ...(help.pace > 0 && inReach ? [hire] : []),
    ...(stuck.length ? [t("share.stuck", { names: listText(stuck, MOST_NAMED) })] : []),
  ];
}

/** What the holder keeps because it is not for sharing at all. */
export function keptText({ terms, request }: Proposal): string | false {
  const offered = new Set(movableInHoard(terms.hoard, terms.gear).map(({ thing }) => thing));
  const kept = terms.hoard.filter((thing) => !offered.has(thing) && thing.count.gt(0)).map(({ name }) => name);
  return (
    request.holder !== null &&
    kept.length > 0 &&
    t("share.kept", { name: nameOf(request.holder), things: listText(kept) })
  );
}

/** What the GM should know before applying a plan. */
export function noticesOf(proposal: Proposal): string[] {
  const { actors, plan, terms, request } = proposal;
  const names = (chosen: readonly Actor.Implementation[]) => ({ names: listText(chosen.map(nameOf), MOST_NAMED) });
  const straining = actors.filter(
    (_, index) => plan.after[index]?.tier === "straining" && !terms.members[index]?.riding,
  );
  const unrated = request.actors.filter((actor) => !actors.includes(actor));
  return [
    plan.left.length > 0 && t("share.left", { things: listText(plan.left.map(portionText)) }),
    ...helpTexts(proposal),
    straining.length > 0 && t("share.straining", names(straining)),
    unrated.length > 0 && t("share.unrated", names(unrated)),
    terms.members.some(({ rating }) => rating.bearer.hostSlows) && t("share.hostSlows"),
  ].filter((notice) => notice !== false);
}
