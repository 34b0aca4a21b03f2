import { mayObserve, nameOf } from "../../foundry/actors";
import { listText, t } from "../../foundry/text";
import type { Portion } from "../../rules/gear/stacks";
import { goldIn } from "../../rules/moves/haul";
import { movableInHoard } from "../../rules/sharing/movable";
import type { Plan } from "../../rules/sharing/plan";
import { HOARD, type Member, type Move } from "../../rules/sharing/terms";
import { penalisedSpeed } from "../../rules/speed";
import { goldInAll, whole } from "../../service/gear/haul";
import { goldText } from "../../service/gear/receipts";
import { forecastFor } from "../../service/party/share/carry-out";
import { isFound, joined, totalsText } from "../../service/party/share/receipt";
import type { Situation } from "../../service/party/share/situation";
import type { ForecastOutcome } from "../../service/rating/forecast";
import { carriedText, loadText, portionText, speedText, stateText } from "../../service/rating/text";
import { partyPace } from "../../service/travel/pace";
import { BEHIND, PIN, shareField } from "./form";
import { notesOf, paceText, warningsOf } from "./notices";

const MOST_LISTED = 6;

const dearestFirst = (a: Portion, b: Portion): number =>
  (b.thing.worth ?? 0) * b.units - (a.thing.worth ?? 0) * a.units;

function stateOf(member: Member, { rating, speed }: ForecastOutcome): object {
  return {
    speed: speed && member.speed?.walk && !member.riding ? speedText(speed) : null,
    state: stateText(rating),
    load: carriedText(rating),
  };
}

/** Where it comes from, and what it goes into. */
function whereText(situation: Situation, move: Move): string | false {
  const giver = move.from !== move.to && !isFound(situation, move) && situation.actors[move.from];
  const [name, container] = [giver && mayObserve(giver) && nameOf(giver), move.container?.name];
  if (name) return container ? t("share.fromAndInto", { name, container }) : t("share.fromMember", { name });
  return container !== undefined && t("share.into", { container });
}

function takesOf(portions: readonly (Portion & { where?: string | false })[]): object {
  const takes = portions
    .toSorted(dearestFirst)
    .map((portion) => ({ portion: portionText(portion), where: portion.where }));
  return { takes, many: takes.length > MOST_LISTED && t("share.stacks", { count: takes.length }) };
}

/** One for each living member whom this user may see, and one for all the others. */
function rowsOf(situation: Situation, { moves }: Plan): object[] {
  const { actors, terms } = situation;
  const rows = actors.flatMap((actor, at) => {
    const member = terms.members[at];
    if (!member || member.dead || !mayObserve(actor)) return [];
    const { rating, speed } = member;
    const now = stateOf(member, { rating, speed: speed && penalisedSpeed(speed, rating.penalties) });
    const then = forecastFor(situation)?.of(actor);
    return {
      name: nameOf(actor),
      riding: member.riding,
      share: terms.method === "equal" && { field: shareField(actor), ticked: member.hasShare },
      states: [now, then ? stateOf(member, then) : {}],
      ...takesOf(moves.flatMap((move) => (move.to === at ? { ...move, where: whereText(situation, move) } : []))),
    };
  });
  const unseen = actors.flatMap((actor, at) => (mayObserve(actor) ? [] : moves.filter(({ to }) => to === at)));
  const others = { name: t("share.others"), states: [{}, {}], ...takesOf(joined(unseen)) };
  return unseen.length > 0 ? [...rows, others] : rows;
}

/** By the one party pace, which unlike the plan's own allows for somebody who has collapsed. */
function paceChange(situation: Situation): string | null {
  const then = forecastFor(situation);
  if (!then || situation.terms.members.some(({ rating }) => rating.bearer.hostSlows)) return null;
  const paces = [partyPace(), partyPace((actor) => then.of(actor)?.rating.penalties)];
  const [before, after] = paces.map((pace) => pace && speedText(pace.speed));
  return before && after ? t(before === after ? "share.samePace" : "share.pace", { before, after }) : null;
}

/** What each pace lets the party carry out of the hoard, and what it leaves. */
function paceRows(situation: Situation, { moves, left, choices }: Plan): object[] {
  const foundIn = (portions: Plan["left"]) => goldInAll(portions.filter((portion) => isFound(situation, portion)));
  const hoard = foundIn([...moves, ...left]);
  return choices.map(({ pace, left, chosen }, at) => ({
    pace,
    chosen,
    label: paceText(pace, situation) ?? t("share.nthPace", { number: at + 1 }),
    taken: t("share.takesGold", { gold: goldText(hoard.sub(foundIn(left))) }),
    left: left.length > 0 ? t("share.leavesGold", { gold: goldText(goldInAll(left)) }) : t("share.nothingLeft"),
  }));
}

/** Each stack of the hoard, the dearest first, with who is to carry it. */
function pinRows({ actors, terms }: Situation, isOpen: boolean): object | null {
  const spoils = terms.members.flatMap(({ dead, rating }) => (dead ? rating.bearer.things : []));
  const things = movableInHoard([...terms.hoard, ...spoils]);
  if (things.length === 0) return null;
  const bearers = actors.filter((actor, at) => mayObserve(actor) && !terms.members[at]?.dead);
  return {
    isOpen,
    summary: terms.pins.size > 0 ? t("share.pinned", { count: terms.pins.size }) : t("share.pins"),
    bearers: {
      ...Object.fromEntries(bearers.map((actor) => [actor.uuid, nameOf(actor)])),
      [BEHIND]: t("share.behind"),
    },
    // Hundreds of lists would slow every key that is typed.
    rows: (isOpen ? things.map((thing) => whole({ thing })).sort(dearestFirst) : []).map((stack) => {
      const to = terms.pins.get(stack.thing);
      return {
        field: PIN + stack.thing.id,
        name: portionText(stack),
        load: loadText(terms.rulebook.rules.price(stack.thing).line.load, terms.rulebook),
        gold: goldText(goldIn(stack)),
        bearer: to === HOARD ? BEHIND : (actors[to ?? HOARD]?.uuid ?? ""),
      };
    }),
  };
}

export function leftText({ left }: Plan): string | false {
  return left.length > 0 && t("share.left", { things: listText(left.toSorted(dearestFirst).map(portionText)) });
}

/** The plan in a few sentences. */
export const summaryOf = (situation: Situation, plan: Plan): string[] =>
  [totalsText(situation, plan), paceChange(situation)].flatMap((sentence) => sentence || []);

export function planView(situation: Situation, plan: Plan, showsPins: boolean): object {
  return {
    summary: summaryOf(situation, plan),
    paces: plan.choices.length > 1 && paceRows(situation, plan),
    rows: rowsOf(situation, plan),
    left: leftText(plan),
    warnings: warningsOf(situation),
    notes: notesOf(situation, plan),
    pins: pinRows(situation, showsPins),
    hasWork: plan.moves.length + plan.left.length > 0,
  };
}
