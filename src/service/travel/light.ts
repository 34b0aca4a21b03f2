/** The light that a party has in hand, and burning it while it explores. No token's light is ever changed. */

import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { TURN } from "../../rules/fatigue";
import { type Flame, lightStock, MOST_TURNS_OF_LIGHT, planLighting, turnsOfLight } from "../../rules/travel/light";
import type { PartyId } from "../../storage/parties";
import { type UsedUp, usePieces } from "../gear/use-up";
import { belongingsOf } from "../rating";
import { gearBearers } from "../rating/party";
import { partyRecord } from "../rating/roster";
import { mention } from "../rating/secrets";
import { durationText } from "../rating/text";
import type { CardLine } from "./orders";

const MODULES_THAT_BURN_LIGHT = ["osr-helper", "torch"];

/** The title of the game system or module that burns light in this world, if one does. */
export function lightTracker(): string | null {
  if (host().tracksLight?.()) return game.system.title;
  return MODULES_THAT_BURN_LIGHT.map((id) => game.modules.get(id)).find((module) => module?.active)?.title ?? null;
}

const stockOf = (party: PartyId) =>
  lightStock(gearBearers(party).map((who) => ({ who, things: belongingsOf(who).things })));

/** How long the party's light will last. Null for a party that burns none. */
export function lightText(party: PartyId): string | null {
  const [tracker, { lights, log }] = [lightTracker(), partyRecord(party)];
  if (tracker !== null) return t("supplies.lightTracked", { tracker });
  if (lights === 0) return null;
  const turns = turnsOfLight(stockOf(party), log.flames, lights, game.time.worldTime);
  if (turns === 0) return t("supplies.noLight");
  return t(turns < MOST_TURNS_OF_LIGHT ? "supplies.light" : "supplies.muchLight", { time: durationText(turns * TURN) });
}

interface TurnOfLight {
  readonly flames: Flame[];
  readonly used: readonly UsedUp[];
  readonly lines: readonly CardLine[];
  readonly warning: "lastTurn" | "wentOut" | "dark" | null;
}

/** What is lit for the turn that begins now. */
export function planTurnOfLight(party: PartyId): TurnOfLight {
  const [{ lights, log }, now] = [partyRecord(party), game.time.worldTime];
  if (lights === 0 || lightTracker() !== null) return { flames: log.flames, used: [], lines: [], warning: null };
  const { flames, lit, left } = planLighting(stockOf(party), log.flames, lights, now);
  const lines = lit.map(({ from, place: { thing }, fuel, pieces }) => {
    const things = t("unit.pieces", { count: pieces, name: thing.name });
    const text = t(fuel === "oil" ? "explore.fills" : "explore.lights", { name: mention(from), things });
    return { uuid: from.uuid, text };
  });
  const turnsAfter = turnsOfLight(left, flames, lights, now + TURN);
  return {
    flames,
    used: lit.map(({ from, place, pieces }) => usePieces(from, place.thing, pieces)),
    lines,
    warning: flames.length === 0 ? "dark" : ((["wentOut", "lastTurn"] as const)[turnsAfter] ?? null),
  };
}
