import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { HOUR, type Rest, TURN } from "../../rules/fatigue";
import type { Rulebook } from "../../rules/load/assess";
import { HOURS_IN_A_DAY, milesPerDayOn, TERRAIN_IDS, type Terrain } from "../../rules/travel/pace";
import { setMarching, setTerrain } from "../../service/party";
import { partyPace } from "../../service/rating/party";
import { distanceText } from "../../service/rating/penalty-text";
import { makeCamp, orderRest, stockText } from "../../service/travel/camp";
import { forecastMarch, forecastTexts, letTimePass, milesText, wait } from "../../service/travel/march";
import { partySetting } from "../../storage/settings";
import { askMarch, leadMarch } from "../march";
import type { Tab } from "./tab";

/** A rate for the turn is shown where the game system has one. */
function rates(terrain: Terrain): { label: string; distance: string }[] {
  const pace = partyPace();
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
  marching: partySetting.get().marching,
  spans: { turn: TURN, hour: HOUR },
});

export const TRAVEL_TAB: Tab = {
  icon: "fa-person-hiking",

  context(rulebook) {
    const { terrain } = partySetting.get();
    const unit = partyPace()?.speed.unit;
    return {
      ahead: game.user.isGM && unit ? forecastTexts(forecastMarch({ seconds: HOURS_IN_A_DAY * HOUR }), unit) : [],
      stock: [stockText("food"), stockText("water")],
      rates: rates(terrain),
      terrain,
      terrains: Object.fromEntries(TERRAIN_IDS.map((id) => [id, t(`travel.terrains.${id}`)])),
      ...marchingContext(rulebook),
    };
  },

  actions: {
    terrain: (list) => setTerrain(TERRAIN_IDS.find((id) => id === (list as HTMLSelectElement).value) ?? "clear"),
    march: () => setMarching(true),
    halt: () => setMarching(false),
    askMarch,
    marchFor: ({ dataset }) => leadMarch({ seconds: Number(dataset.seconds) }, Number(dataset.seconds) < HOUR),
    waitFor: ({ dataset }) => wait(Number(dataset.seconds)),
    passFor: ({ dataset }) => letTimePass(Number(dataset.seconds)),
    camp: makeCamp,
    restAll: ({ dataset }) => orderRest(null, dataset.rest as Rest),
  },
};
