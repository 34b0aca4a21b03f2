import { mayObserve, nameOf } from "../../foundry/actors";
import { choicesText, listText, t } from "../../foundry/text";
import { isDead } from "../../hosts/death";
import { goldIn } from "../../rules/moves/haul";
import { remembered } from "../../rules/remembered";
import { CARRIER_PRESETS } from "../../rules/rulesets/carriers";
import { movableInHoard } from "../../rules/sharing/movable";
import { strains } from "../../rules/sharing/pace-limits";
import type { Plan } from "../../rules/sharing/plan";
import { type Help, helpNeeded, MOST_HIRED } from "../../rules/sharing/porters";
import { distanceIn } from "../../rules/speed";
import { forecastFor, planFor } from "../../service/party/share/carry-out";
import { isFound } from "../../service/party/share/receipt";
import type { Situation } from "../../service/party/share/situation";
import { speedText } from "../../service/rating/text";
import { weightUnit, wholeUnits } from "../weight-field";

/** The table above the notices names everybody. */
const MOST_NAMED = 4;

/** A pace in feet, as the host writes speeds. Null if it gives none for those who walk. */
export function paceText(feet: number, { terms }: Situation): string | null {
  const unit = terms.members.find(({ speed, riding, dead }) => speed?.walk && !riding && !dead)?.speed?.unit;
  return unit && feet < Infinity ? speedText({ walk: distanceIn(unit, feet, "ft"), run: 0, unit }) : null;
}

type Naming = "stuck" | "stuckByOwn" | "straining" | "stopped" | "unrated" | "dead";

/** False if it is about nobody whom this user may see. */
function about(actors: readonly Actor.Implementation[], key: Naming): string | false {
  const names = actors.filter(mayObserve).map(nameOf);
  return names.length > 0 && t(`share.${key}`, { names: listText(names, MOST_NAMED) });
}

function hireText({ pace, porters, mules }: Help, situation: Situation): string {
  if (porters === 0) return t("share.fastestWouldDo");
  const unit = weightUnit();
  const load = t("unit.amount", { amount: wholeUnits(CARRIER_PRESETS.mule.full, unit), unit: unit.name });
  const hires = [
    porters !== null && t("share.hirePorters", { count: porters }),
    mules !== null && t("share.hireMulesOf", { count: mules, load }),
  ].filter((hire) => hire !== false);
  if (!hires.length) return t("share.beyondHelp", { most: MOST_HIRED });
  const [hire, speed] = [choicesText(hires), paceText(pace, situation)];
  return speed ? t("share.hire", { hire, speed }) : t("share.hireForBestPace", { hire });
}

/** What the holder keeps because it cannot be handed over. */
function keptText({ terms, request }: Situation): string | false {
  const offered = new Set(movableInHoard(terms.hoard));
  const kept = terms.hoard.filter((thing) => !offered.has(thing) && thing.count.gt(0) && thing.size.gt(0));
  const things = listText(kept.map(({ name }) => name));
  return request.holder !== null && kept.length > 0 && t("share.kept", { name: nameOf(request.holder), things });
}

/** Only what a member has already is filled, so a bag of holding that is found takes a second plan. */
function bagText(situation: Situation, { moves, left }: Plan): string | false {
  const bags = [...moves, ...left].filter((portion) => isFound(situation, portion) && portion.thing.weightless);
  const things = listText(bags.map(({ thing }) => thing.name));
  return bags.length > 0 && left.length > 0 && t("share.bagFound", { things });
}

const helpFor = remembered((situation: Situation) => helpNeeded(situation.terms, planFor(situation)));

const present = (texts: readonly (string | false)[]): string[] => texts.filter((text) => text !== false);

/** What could go wrong with a plan. */
export function warningsOf(situation: Situation): string[] {
  const { actors, terms } = situation;
  const walking = actors.flatMap((actor, at) => {
    const [member, rating] = [terms.members[at], forecastFor(situation)?.of(actor)?.rating];
    return member && rating && !member.riding && !member.dead ? { actor, rating } : [];
  });
  const straining = walking.filter(({ rating }) => strains(rating, rating.band)).map(({ actor }) => actor);
  const stopped = walking.filter(({ rating }) => rating.band.penalties.speed === 0).map(({ actor }) => actor);
  return present([
    about(stopped, "stopped"),
    about(straining, "straining"),
    terms.members.some(({ rating }) => rating.bearer.hostSlows) && t("share.hostDecides"),
  ]);
}

/** What else the GM may like to know. */
export function notesOf(situation: Situation, plan: Plan): string[] {
  const { actors, terms, request } = situation;
  const help = helpFor(situation);
  const isLeftForRoom = plan.left.some(({ thing }) => !terms.pins.has(thing));
  const isInReach = help !== null && help.pace > 0 && (help.pace > plan.pace || isLeftForRoom);
  const stuck = actors.filter((_, at) => help?.stuck.includes(at));
  const absent = request.actors.filter((actor) => !actors.includes(actor));
  const found = [...plan.moves, ...plan.left].filter((portion) => isFound(situation, portion));
  const unpriced = [...new Set(found.flatMap((portion) => (goldIn(portion).equals(0) ? portion.thing.name : [])))];
  return present([
    bagText(situation, plan),
    isInReach && !(help.porters === 0 && plan.choices.length > 1) && hireText(help, situation),
    about(stuck, request.givers.length > 0 ? "stuck" : "stuckByOwn"),
    unpriced.length > 0 && t("share.unpriced", { things: listText(unpriced, MOST_NAMED) }),
    keptText(situation),
    about(absent.filter(isDead), "dead"),
    about(
      absent.filter((actor) => !isDead(actor)),
      "unrated",
    ),
  ]);
}
