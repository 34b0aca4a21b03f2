/** Compares the host's prepared numbers with what the rules demand, by no route that the adapter's changes take. */
import { t } from "../../foundry/text";
import type { Aspect, PreparedNumber } from "../../hosts/host";
import type { Penalties } from "../../rules/penalties";
import { penalisedSpeed, type Speed } from "../../rules/speed";
import { aspectName, distanceText } from "../rating/penalty-text";
import type { Observation } from "./outcome";

/** The test character before any load. */
export interface Unloaded {
  readonly preparedNumbers: readonly PreparedNumber[];
  readonly unit: Speed["unit"];
}

const DUST = 0.005;

/** A host may round a speed to a whole number, either way. */
const isSpeed = (found: number, wanted: number): boolean =>
  [wanted, Math.floor(wanted), Math.ceil(wanted)].some((speed) => Math.abs(found - speed) < DUST);

function compareSpeed(number: PreparedNumber, [free, now]: [number, number], unloaded: Unloaded, penalties: Penalties) {
  const { unit, preparedNumbers } = unloaded;
  const walk = number.aspect === "run" ? (preparedNumbers.find(({ aspect }) => aspect === "speed")?.value ?? 0) : free;
  const slowed = penalisedSpeed({ walk, run: free, unit }, penalties);
  const wanted = number.aspect === "run" ? slowed.run : slowed.walk;
  // A speed that starts at 0 would pass whatever the effect did.
  if (free <= 0) return { ok: false, text: t("check.still", { what: aspectName(number.aspect), path: number.path }) };
  return verdict(number, isSpeed(now, wanted), distanceText(now, unit), distanceText(wanted, unit));
}

/** One number may serve several aspects. Saves and checks are then made Hard once. */
function wantedChange(
  { path }: PreparedNumber,
  { preparedNumbers }: Unloaded,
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

function verdict({ aspect, path }: PreparedNumber, ok: boolean, found: string, wanted: string): Observation {
  return { ok, text: t(ok ? "check.right" : "check.wrong", { what: aspectName(aspect), path, found, wanted }) };
}

/** How much of the DEX bonus should be gone from each. */
export interface LostDex {
  readonly ac: number;
  readonly attack: number;
}

export function compare(loaded: readonly PreparedNumber[], unloaded: Unloaded, penalties: Penalties, lostDex: LostDex) {
  return loaded.map((number, index): Observation => {
    const [free, now] = [unloaded.preparedNumbers[index]?.value ?? null, number.value];
    const { aspect, path } = number;
    if (free === null || now === null)
      return { ok: false, text: t("check.noNumber", { what: aspectName(aspect), path }) };
    if (aspect === "speed" || aspect === "run") return compareSpeed(number, [free, now], unloaded, penalties);
    const wanted = wantedChange(number, unloaded, penalties, lostDex);
    return verdict(number, Math.abs(now - free - wanted) < DUST, changeText(now - free), changeText(wanted));
  });
}
