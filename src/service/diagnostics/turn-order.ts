import { MODULE_ID } from "../../foundry/module";
import { unsavedCombat } from "../../foundry/staging";
import { t } from "../../foundry/text";
import type { InitiativePenalty } from "../../rules/penalties";
import type { Band } from "../../rules/rulesets/ruleset";
import { initiativeFlag } from "../../storage/initiative";
import { type Observation, type Outcome, outcomeOf } from "./outcome";
import { bandsByPenalty, load, made, type TestCharacter, unload } from "./test-character";
import { combatData, type Fighter, maySaveCombat, saveCombat, startNextRound } from "./test-combat";
import { tierName } from "./tiers";
import { placeToken } from "./tokens";
import { written } from "./waiting";

/** What the laden fighter rolled. */
const ROLL = 30;

/** Two with no load, who rolled just over and just under what the first penalty leaves of that. */
async function rivalsFor(character: TestCharacter, bands: readonly Band[]): Promise<Fighter[]> {
  const penalty = Number(bands[0]?.penalties.initiative) || -1;
  const rivals = [];
  for (const gap of [0.5, -0.5]) {
    const rival = await placeToken(character);
    await unload(character, rival.actor);
    rivals.push({ ...rival, initiative: ROLL + penalty + gap });
  }
  return rivals;
}

const placeUnder = (penalty: InitiativePenalty, rivals: readonly Fighter[]): number =>
  1 + rivals.filter(({ initiative }) => penalty === "last" || initiative > ROLL + penalty).length;

function place({ turns }: Combat.Implementation, laden: Fighter, wanted: number, band: Band): Observation {
  const found = 1 + turns.findIndex(({ tokenId }) => tokenId === laden.token.id);
  const ok = found === wanted;
  return { ok, text: t(ok ? "check.place" : "check.wrongPlace", { tier: tierName(band), found, wanted }) };
}

function inUnsavedCombat(laden: Fighter, rivals: readonly Fighter[], band: Band): Observation {
  const penalty = band.penalties.initiative;
  const flags = { [MODULE_ID]: { initiative: initiativeFlag.stamp({ penalty, from: 0, before: penalty }) } };
  const combat = unsavedCombat(combatData([{ ...laden, flags }, ...rivals]));
  combat.setupTurns();
  return place(combat, laden, placeUnder(penalty, rivals), band);
}

/** Loads the fighter in mid-round. The order must stay until the next round, which must start with whoever is first. */
async function inSavedCombat(
  character: TestCharacter,
  laden: Fighter,
  rivals: readonly Fighter[],
  bands: readonly Band[],
) {
  const combat = await saveCombat([laden, ...rivals]);
  const order = () => combat.turns.map(({ id }) => id).join();
  const combatant = made(combat.combatants.find(({ tokenId }) => tokenId === laden.token.id));
  const observations: Observation[] = [];
  for (const band of bands) {
    const [before, penalty] = [order(), band.penalties.initiative];
    await load(character, band);
    await written(laden.actor, () => (initiativeFlag.get(combatant)?.penalty ?? 0) === penalty);
    const waited = order() === before;
    await startNextRound(combat);
    const marked = combat.current.combatantId === combat.turns[0]?.id;
    observations.push(
      { ok: waited, text: t(waited ? "check.orderWaited" : "check.orderJumped") },
      { ok: marked, text: t(marked ? "check.marker" : "check.wrongMarker") },
      place(combat, laden, placeUnder(penalty, rivals), band),
    );
  }
  await combat.delete();
  return observations;
}

export async function* checkTurnOrder(character: TestCharacter): AsyncGenerator<Outcome> {
  const bands = bandsByPenalty(character, ({ initiative }) => initiative);
  const laden = { ...(await placeToken(character)), initiative: ROLL };
  const rivals = await rivalsFor(character, bands);
  const observations = maySaveCombat()
    ? await inSavedCombat(character, laden, rivals, bands)
    : bands.map((band) => inUnsavedCombat(laden, rivals, band));
  yield outcomeOf(t("check.turnOrder"), observations);
}
