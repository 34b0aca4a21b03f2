/**
 * Loads the test character through each tier, and compares the system's prepared numbers with the rules. Expected
 * values are computed independently of the adapter's effect changes.
 */
import { hasStatus } from "../../foundry/actors";
import { showsIcon } from "../../foundry/compatibility";
import { unsavedActor } from "../../foundry/documents";
import { t, wordText } from "../../foundry/text";
import { host, isMapped } from "../../hosts";
import { unsupportedPenalties } from "../../hosts/penalties";
import { selfCheck } from "../../hosts/self-checks";
import type { Aspect, PreparedNumber } from "../../hosts/shared/host";
import { penaltiesInBand } from "../../rules/load/assess";
import type { Band } from "../../rules/load/tiers";
import { type Penalties, penalisedSpeed, type Speed } from "../../rules/penalties";
import { effectOn } from "../../storage/effect";
import { aspectName, distanceText } from "../rating/penalty-text";
import { statusIcon, statusId } from "../rating/statuses";
import { loadText } from "../rating/text";
import { type Observation, type Outcome, outcomeOf } from "./outcome";
import {
  ARMOUR,
  addSample,
  bandsByPenalty,
  lightestBand,
  loadToBand,
  SCORES,
  type TestCharacter,
  targetLoad,
  unload,
} from "./test-character";

/** The test character before any load. */
interface Baseline {
  readonly preparedNumbers: readonly PreparedNumber[];
  readonly unit: Speed["unit"];
}

const TOLERANCE = 0.005;

/** A host may round a speed to a whole number, either way. */
const speedMatches = (found: number, wanted: number): boolean =>
  [wanted, Math.floor(wanted), Math.ceil(wanted)].some((speed) => Math.abs(found - speed) < TOLERANCE);

function compareSpeed(number: PreparedNumber, [free, now]: [number, number], unloaded: Baseline, penalties: Penalties) {
  const { unit, preparedNumbers } = unloaded;
  const walk = number.aspect === "run" ? (preparedNumbers.find(({ aspect }) => aspect === "speed")?.value ?? 0) : free;
  const slowed = penalisedSpeed({ walk, run: free, unit }, penalties);
  const wanted = number.aspect === "run" ? slowed.run : slowed.walk;
  // A speed that starts at 0 would pass whatever the effect did.
  if (free <= 0) return { ok: false, text: t("check.still", { what: aspectName(number.aspect), path: number.path }) };
  return comparison(number, speedMatches(now, wanted), distanceText(now, unit), distanceText(wanted, unit));
}

/** One path may serve several aspects. If saves and checks share one, their penalty counts once. */
function wantedChange(
  { path }: PreparedNumber,
  { preparedNumbers }: Baseline,
  penalties: Penalties,
  lostDex: LostDex,
): number {
  const part = (amount: number, ...aspects: Aspect[]) =>
    preparedNumbers.some((other) => other.path === path && aspects.includes(other.aspect)) ? amount : 0;
  const { ac, toHit, rolls } = penalties;
  const attack = part(toHit, "toHit") - part(lostDex.attack, "dexAttack");
  return attack + part(ac - lostDex.ac, "ac") + part(rolls, "saves", "checks");
}

export function changeText(change: number): string {
  if (change === 0) return t("check.unchanged");
  return t(change < 0 ? "check.worse" : "check.better", { amount: Math.abs(change) });
}

function comparison({ aspect, path }: PreparedNumber, ok: boolean, found: string, wanted: string): Observation {
  return { ok, text: t(ok ? "check.right" : "check.wrong", { what: aspectName(aspect), path, found, wanted }) };
}

/** How much of the DEX bonus should be gone from each. */
interface LostDex {
  readonly ac: number;
  readonly attack: number;
}

function compareNumbers(loaded: readonly PreparedNumber[], unloaded: Baseline, penalties: Penalties, lostDex: LostDex) {
  return loaded.map((number, index): Observation => {
    const [free, now] = [unloaded.preparedNumbers[index]?.value ?? null, number.value];
    const { aspect, path } = number;
    if (free === null || now === null)
      return { ok: false, text: t("check.noNumber", { what: aspectName(aspect), path }) };
    if (aspect === "speed" || aspect === "run") return compareSpeed(number, [free, now], unloaded, penalties);
    const wanted = wantedChange(number, unloaded, penalties, lostDex);
    return comparison(number, Math.abs(now - free - wanted) < TOLERANCE, changeText(now - free), changeText(wanted));
  });
}

export const tierName = ({ label }: Band): string => wordText(label);

export const currentNumbers = (actor: Actor.Implementation): Baseline => ({
  preparedNumbers: host().preparedNumbers(actor),
  unit: host().freeSpeed(actor)?.unit ?? "ft",
});

function checkIcon(actor: Actor.Implementation, { tier, icon }: Band): Observation {
  const effect = effectOn(actor);
  const isShown = effect?.active === true && showsIcon(effect);
  if (tier === "normal") {
    // A token keeps an effect with no icon, to hide the one that it inherits.
    const stays = actor.isToken ? isShown : effect !== undefined;
    return { ok: !stays, text: t(stays ? "check.iconStays" : "check.noIcon") };
  }
  const ok = isShown && effect.img === statusIcon(icon) && hasStatus(actor, statusId(tier));
  return { ok, text: t(ok ? "check.icon" : "check.iconMissing") };
}

/** Checks the icon and numbers of the character, or of a token of it, against the band. */
export function observeBand(
  { actor, start }: TestCharacter,
  band: Band,
  unloaded: Baseline,
  dexInAc = selfCheck().dexBonus(actor),
): Observation[] {
  const penalties = penaltiesInBand(band, start.input, start);
  const lost = (bonus: number) => (penalties.losesDex ? Math.max(0, bonus) : 0);
  const ac = unsupportedPenalties(actor, penalties).includes("dexAc") ? 0 : lost(dexInAc);
  const lostDex = { attack: lost(selfCheck().dexBonus(actor)), ac };
  return [checkIcon(actor, band), ...compareNumbers(host().preparedNumbers(actor), unloaded, penalties, lostDex)];
}

/** Loads the character through each tier and back to the first. */
export async function* checkTiers(character: TestCharacter): AsyncGenerator<Outcome> {
  const { actor, start } = character;
  const unloaded = currentNumbers(actor);
  for (const band of [...start.bands.slice(1), lightestBand(character)]) {
    await loadToBand(character, band);
    const name = t("check.tier", { tier: tierName(band), load: loadText(targetLoad(band, start), start) });
    yield outcomeOf(name, observeBand(character, band, unloaded));
  }
}

/** The penalties that must be applied by hand on this system. This is information, never a failure. */
export function manualPenalties({ actor, start }: TestCharacter): Outcome {
  const list = [...new Set(start.bands.flatMap(({ penalties }) => unsupportedPenalties(actor, penalties)))].map(
    aspectName,
  );
  return {
    name: t("check.byHand"),
    ok: true,
    detail: t(list.length ? "check.byHandList" : "check.byHandNone", { list }),
  };
}

const acOf = (actor: Actor.Implementation): number =>
  host()
    .preparedNumbers(actor)
    .find(({ aspect }) => aspect === "ac")?.value ?? 0;

/** Measured by giving the same armour to a DEX 10 character, since the adapter's own calculation is under test. */
function dexBonusInAc(actor: Actor.Implementation): number {
  const { name, items } = actor._source;
  const acWith = (dex: number) => acOf(unsavedActor({ name, items, ...selfCheck().character({ ...SCORES, dex }) }));
  return acWith(SCORES.dex) - acWith(10);
}

/** Skipped on systems where players type their own AC. */
export async function* checkArmour(character: TestCharacter): AsyncGenerator<Outcome> {
  const { actor } = character;
  const band = bandsByPenalty(character, ({ losesDex }) => losesDex).at(-1);
  if (!band || isMapped() || !host().inventory.paths.equipped) return;
  const bare = acOf(actor);
  for (const entry of ARMOUR) {
    const armour = await addSample(actor, entry);
    const [unloaded, dex] = [currentNumbers(actor), dexBonusInAc(actor)];
    const unworn = acOf(actor) === bare ? [{ ok: false, text: t("check.armourIgnored") }] : [];
    await loadToBand(character, band);
    yield outcomeOf(t(`kind.${entry.kind}`), [...unworn, ...observeBand(character, band, unloaded, dex)]);
    await unload(character);
    await armour.delete();
  }
}
