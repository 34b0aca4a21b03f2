/** Checks unlinked tokens and turn order, on a temporary scene and in a combat that is never the active one. */
import { createScene, placeUnlinkedToken } from "../../foundry/diagnostics";
import { MODULE_ID } from "../../foundry/module";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { selfCheck } from "../../hosts/self-checks";
import type { Band } from "../../rules/load/tiers";
import type { InitiativePenalty } from "../../rules/penalties";
import { initiativeFlag } from "../../storage/initiative";
import { type Observation, type Outcome, outcomeOf } from "./outcome";
import { isTemporary, temporaryData } from "./temporary";
import {
  bandsByPenalty,
  hasTier,
  lightestBand,
  loadToBand,
  requireCreated,
  type TestCharacter,
  unload,
  waitForWrite,
} from "./test-character";
import { currentNumbers, observeBand, tierName } from "./tiers";

export interface TestToken {
  readonly token: TokenDocument.Implementation;
  readonly actor: Actor.Implementation;
}

/** Unlinked, on a scene that no player sees. */
export async function placeToken({ actor }: TestCharacter): Promise<TestToken> {
  const scene = game.scenes.find(isTemporary) ?? requireCreated(await createScene(temporaryData()));
  const token = requireCreated(await placeUnlinkedToken(actor, scene));
  return { token, actor: requireCreated(token.actor) };
}

/** A token inherits its actor's tier until its own gear changes, which must not affect the base actor. */
export async function* checkToken(character: TestCharacter): AsyncGenerator<Outcome> {
  const [, band] = character.start.bands;
  if (!band) return;
  const unloaded = currentNumbers(character.actor);
  await loadToBand(character, band);
  const { actor } = await placeToken(character);
  await waitForWrite(actor, () => hasTier(actor, band));
  yield outcomeOf(t("check.tokenPlaced"), observeBand({ ...character, actor }, band, unloaded));

  await unload(character, actor);
  const isApart = hasTier(character.actor, band);
  yield outcomeOf(t("check.tokenChanged"), [
    ...observeBand({ ...character, actor }, lightestBand(character), unloaded),
    { ok: isApart, text: t(isApart ? "check.baseKept" : "check.baseChanged") },
  ]);
}

interface TestCombatant extends TestToken {
  readonly initiative: number;
  readonly flags?: object;
}

export const isCombatRunning = (): boolean => game.combats.some((combat) => combat.started && !isTemporary(combat));

/** A saved combat triggers systems and modules on every client. */
const maySaveCombat = (): boolean => !isCombatRunning() && !selfCheck().announcesCombat;

function combatData(fighters: readonly TestCombatant[]): Combat.CreateData {
  const combatants = fighters.map(({ token, initiative, flags = {} }) => ({
    _id: token.id,
    tokenId: token.id,
    sceneId: token.parent?.id,
    actorId: token.actorId,
    hidden: true,
    initiative,
    flags,
  }));
  return { scene: combatants[0]?.sceneId, active: false, round: 1, turn: 0, combatants };
}

export async function saveCombat(fighters: readonly TestCombatant[]): Promise<Combat.Implementation> {
  if (!maySaveCombat()) throw new Refusal(isCombatRunning() ? "check.untried.fight" : "check.untried.announced");
  return requireCreated(await Combat.implementation.create({ ...combatData(fighters), flags: temporaryData().flags }));
}

/** Not `nextRound`, with which a system may roll again, post a card or move the clock. */
export const startNextRound = (combat: Combat.Implementation): Promise<unknown> =>
  combat.update({ round: combat.round + 1, turn: 0 }, { turnEvents: false });

const LADEN_INITIATIVE = 30;

/** Two unloaded combatants, just above and just below the laden one's initiative after the first penalty. */
async function createRivals(character: TestCharacter, bands: readonly Band[]): Promise<TestCombatant[]> {
  const penalty = Number(bands[0]?.penalties.initiative) || -1;
  const rivals = [];
  for (const gap of [0.5, -0.5]) {
    const rival = await placeToken(character);
    await unload(character, rival.actor);
    rivals.push({ ...rival, initiative: LADEN_INITIATIVE + penalty + gap });
  }
  return rivals;
}

const expectedPosition = (penalty: InitiativePenalty, rivals: readonly TestCombatant[]): number =>
  1 + rivals.filter(({ initiative }) => penalty === "last" || initiative > LADEN_INITIATIVE + penalty).length;

function checkPosition(
  { turns }: Combat.Implementation,
  laden: TestCombatant,
  wanted: number,
  band: Band,
): Observation {
  const found = 1 + turns.findIndex(({ tokenId }) => tokenId === laden.token.id);
  const ok = found === wanted;
  return { ok, text: t(ok ? "check.place" : "check.wrongPlace", { tier: tierName(band), found, wanted }) };
}

function checkUnsavedCombat(laden: TestCombatant, rivals: readonly TestCombatant[], band: Band): Observation {
  const penalty = band.penalties.initiative;
  const flags = { [MODULE_ID]: { initiative: initiativeFlag.stamp({ penalty, from: 0, before: penalty }) } };
  const combat = new Combat.implementation(combatData([{ ...laden, flags }, ...rivals]));
  combat.setupTurns();
  return checkPosition(combat, laden, expectedPosition(penalty, rivals), band);
}

/** Loads the fighter in mid-round. The order must stay until the next round, which must start with whoever is first. */
async function checkSavedCombat(
  character: TestCharacter,
  laden: TestCombatant,
  rivals: readonly TestCombatant[],
  bands: readonly Band[],
) {
  const combat = await saveCombat([laden, ...rivals]);
  const order = () => combat.turns.map(({ id }) => id).join();
  const combatant = requireCreated(combat.combatants.find(({ tokenId }) => tokenId === laden.token.id));
  const observations: Observation[] = [];
  for (const band of bands) {
    const [before, penalty] = [order(), band.penalties.initiative];
    await loadToBand(character, band);
    await waitForWrite(laden.actor, () => (initiativeFlag.get(combatant)?.penalty ?? 0) === penalty);
    const waited = order() === before;
    await startNextRound(combat);
    const marked = combat.current.combatantId === combat.turns[0]?.id;
    observations.push(
      { ok: waited, text: t(waited ? "check.orderWaited" : "check.orderJumped") },
      { ok: marked, text: t(marked ? "check.marker" : "check.wrongMarker") },
      checkPosition(combat, laden, expectedPosition(penalty, rivals), band),
    );
  }
  await combat.delete();
  return observations;
}

export async function* checkTurnOrder(character: TestCharacter): AsyncGenerator<Outcome> {
  const bands = bandsByPenalty(character, ({ initiative }) => initiative);
  const laden = { ...(await placeToken(character)), initiative: LADEN_INITIATIVE };
  const rivals = await createRivals(character, bands);
  const observations = maySaveCombat()
    ? await checkSavedCombat(character, laden, rivals, bands)
    : bands.map((band) => checkUnsavedCombat(laden, rivals, band));
  yield outcomeOf(t("check.turnOrder"), observations);
}
