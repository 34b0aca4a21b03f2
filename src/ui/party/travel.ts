import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { HOUR, type Rest, TURN } from "../../rules/fatigue";
import { milesPerDayOn, TERRAIN_IDS, type Terrain } from "../../rules/travel/pace";
import { restParty, spendTime } from "../../service/clock/fatigue";
import { setMarching, setTerrain } from "../../service/party";
import { distanceText } from "../../service/rating/penalty-text";
import { milesText } from "../../service/travel/describe";
import { partyPace } from "../../service/travel/pace";
import { partySetting } from "../../storage/party";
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

export const TRAVEL_TAB: Tab = {
  icon: "fa-person-hiking",

  context({ ruleset }) {
    const { terrain, marching } = partySetting.get();
    return {
      rates: rates(terrain),
      terrain,
      terrains: Object.fromEntries(TERRAIN_IDS.map((id) => [id, t(`travel.terrains.${id}`)])),
      hasFatigue: ruleset.features.fatigue !== null,
      marching,
      spans: { turn: TURN, hour: HOUR },
    };
  },

  actions: {
    terrain: (list) => setTerrain(TERRAIN_IDS.find((id) => id === (list as HTMLSelectElement).value) ?? "clear"),
    march: () => setMarching(true),
    halt: () => setMarching(false),
    marchFor: ({ dataset }) => spendTime(Number(dataset.seconds), true),
    waitFor: ({ dataset }) => spendTime(Number(dataset.seconds), false),
    restAll: ({ dataset }) => restParty(dataset.rest as Rest),
  },
};
