/** The party window's Travel tab, and the GM's dialogs before a march and at a standstill. */

import { asField } from "../../foundry/dom";
import { attempt, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { HOUR, TURN } from "../../rules/fatigue";
import { choiceField, numberField } from "../../rules/fields";
import type { Rulebook } from "../../rules/load/assess";
import type { MarchGoal } from "../../rules/travel/march";
import { HOURS_IN_A_DAY, milesPerDayOn, TERRAIN_IDS, type Terrain, toMiles } from "../../rules/travel/pace";
import { fatigueNow } from "../../service/clock/fatigue";
import { rollWill } from "../../service/clock/fatigue-actions";
import { setMarching, setTerrain } from "../../service/party";
import { ratingOf } from "../../service/rating";
import { partyPace } from "../../service/rating/party";
import { distanceText } from "../../service/rating/penalty-text";
import { currentParty, partyRecord } from "../../service/rating/roster";
import { nameOf } from "../../service/rating/secrets";
import { durationText } from "../../service/rating/text";
import { makeCamp, orderRest, stockText } from "../../service/travel/camp";
import {
  checkedForecast,
  forecastMarch,
  forecastTexts,
  goalInHours,
  letTimePass,
  March,
  milesText,
  standstillText,
  wait,
} from "../../service/travel/march";
import type { PartyId } from "../../storage/parties";
import { askCarriedBy } from "../common/actor-dialogs";
import { ask } from "../common/ask";
import { chooseButton } from "../common/dialog";
import type { Tab } from ".";

async function askAtStandstill(march: March, actor: Actor.Implementation): Promise<void> {
  const rating = ratingOf(actor);
  const fatigue = rating?.condition && fatigueNow(actor, rating);
  const seconds = fatigue ? fatigue.collapsedFor || fatigue.retryIn : 0;
  const answer = await chooseButton(
    t("march.standstillTitle"),
    [standstillText(actor), t("march.question", { name: nameOf(actor) })],
    {
      carry: t("march.carry"),
      leave: t("march.leave"),
      ...(seconds > 0 && { wait: t("march.waitFor", { time: durationText(seconds) }) }),
      ...(fatigue && seconds === 0 && { roll: t("will.rollWill") }),
      stop: t(seconds > 0 ? "march.stop" : "march.waitHere"),
    },
  );
  if (answer === "carry") return march.carry(actor, () => attempt(() => askCarriedBy(actor)));
  if (answer === "leave") return march.leave(actor);
  if (answer === "wait") return march.wait(actor, seconds);
  if (answer === "roll") return attempt(() => rollWill(actor)).then(() => march.resume());
  return march.stop();
}

async function runMarch(party: PartyId, goal: MarchGoal, isBrief = false): Promise<void> {
  const march = await March.start(party, goal, isBrief);
  while (march.stoppedBy[0]) await askAtStandstill(march, march.stoppedBy[0]);
}

/** Above any allowed march, so that the user sees the message about the limit in hours and not this one. */
const MAX_TYPED_AMOUNT = 1_000_000_000;

async function askMarch(): Promise<void> {
  const party = currentParty();
  const unit = partyPace(party)?.speed.unit ?? "ft";
  const measures = { hours: t("march.inHours"), distance: t(unit === "m" ? "march.inKilometres" : "march.inMiles") };
  const fields = {
    amount: numberField({ label: t("march.amount") }, { least: 0, most: MAX_TYPED_AMOUNT }, HOURS_IN_A_DAY),
    measure: choiceField({ label: t("march.measure") }, measures, "hours"),
  };
  let planned: { goal: MarchGoal; sentences: string[] } | undefined;
  await ask({ title: t("march.title"), confirm: t("march.next"), fields }, ({ amount, measure }) => {
    if (measure === "distance" && amount === 0) throw new Refusal("march.noDistance");
    const goal = measure === "hours" ? goalInHours(amount) : { miles: toMiles(amount, unit) };
    planned = { goal, sentences: forecastTexts(checkedForecast(party, goal), unit) };
  });
  if (!planned) return;
  const answer = await chooseButton(t("march.title"), planned.sentences, {
    go: t("march.go"),
    cancel: t("march.cancel"),
  });
  if (answer === "go") await runMarch(party, planned.goal);
}

/** A rate for the turn is shown where the game system has one. */
function paceRows(terrain: Terrain): { label: string; distance: string }[] {
  const pace = partyPace(currentParty());
  if (!pace) return [];
  const { walk, unit } = pace.speed;
  const turnRate = host().turnRate?.() ?? 1;
  return [
    { label: t("travel.per.round"), distance: distanceText(walk, unit) },
    ...(turnRate === 1 ? [] : [{ label: t("travel.per.turn"), distance: distanceText(walk * turnRate, unit) }]),
    { label: t("travel.per.day"), distance: milesText(milesPerDayOn(terrain, pace), unit) },
  ];
}

/** For the controls of Fatigue, which the window keeps when it has no Travel tab. */
export const marchingContext = ({ ruleset }: Rulebook): object => ({
  hasFatigue: ruleset.features.fatigue !== null,
  marching: partyRecord(currentParty()).marching,
  spans: { turn: TURN, hour: HOUR },
});

export const TRAVEL_TAB: Tab = {
  icon: "fa-person-hiking",

  context(rulebook) {
    const party = currentParty();
    const { terrain } = partyRecord(party);
    const unit = partyPace(party)?.speed.unit;
    return {
      ahead:
        game.user.isGM && unit ? forecastTexts(forecastMarch(party, { seconds: HOURS_IN_A_DAY * HOUR }), unit) : [],
      stock: [stockText(party, "food"), stockText(party, "water")],
      rates: paceRows(terrain),
      terrain,
      terrains: Object.fromEntries(TERRAIN_IDS.map((id) => [id, t(`travel.terrains.${id}`)])),
      ...marchingContext(rulebook),
    };
  },

  actions: {
    terrain: (list) => setTerrain(currentParty(), TERRAIN_IDS.find((id) => id === asField(list).value) ?? "clear"),
    march: () => setMarching(currentParty(), true),
    halt: () => setMarching(currentParty(), false),
    askMarch,
    marchFor: ({ dataset }) =>
      runMarch(currentParty(), { seconds: Number(dataset.seconds) }, Number(dataset.seconds) < HOUR),
    waitFor: ({ dataset }) => wait(currentParty(), Number(dataset.seconds)),
    passFor: ({ dataset }) => letTimePass(currentParty(), Number(dataset.seconds)),
    camp: () => makeCamp(currentParty()),
    restAll: ({ dataset }) => orderRest(currentParty(), null, dataset.rest === "long" ? "long" : "overnight"),
  },
};
