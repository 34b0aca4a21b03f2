/**
 * Speed is slowed after the host has derived its rates, and not by an effect key: no key reaches the running speed,
 * the host skips a speed of 0, and its sheet would save a changed `movement.max`.
 */

import { asNumber, numberAt, storedAt } from "../../foundry/data";
import { hostSetting } from "../../foundry/settings";
import { exact } from "../../rules/exact";
import { penalisedSpeed, type Speed, slows } from "../../rules/penalties";
import { penaltiesOn } from "../../storage/effect";
import { schemeSetting } from "../shared/host";
import { unpenalisedNumber } from "../shared/numbers";

const MODES = [
  { path: "system.movement", summary: "system.encumbrance.mv" },
  { path: "system.movement2", summary: "system.encumbrance.mv2" },
];
const RATES = ["turn", "round", "day", "run"] as const;
/** Feet per turn, divided by this, are miles per day. */
const DAY_DIVISOR = 5;

export const OWN_SCHEME = schemeSetting("encumbrance", "none");

export const turnRate = (): number => asNumber(hostSetting("mvRoundDivisor")) || 3;

function speedFor(perTurn: number): Speed {
  return { walk: perTurn / turnRate(), run: perTurn / (asNumber(hostSetting("runRoundDivisor")) || 1), unit: "ft" };
}

/** Without a maximum, the host keeps the rates that were typed. */
const isDerived = (actor: Actor.Implementation, path: string): boolean => (numberAt(actor, `${path}.max`) ?? 0) > 0;

function freePerTurn(actor: Actor.Implementation, path: string): number {
  if (isDerived(actor, path)) return numberAt(actor, `${path}.max`) ?? 0;
  return unpenalisedNumber(actor, `${path}.turn`);
}

export const unencumberedSpeed = (actor: Actor.Implementation): Speed =>
  speedFor(freePerTurn(actor, "system.movement"));

/** As the host's own encumbrance slows it, which leaves typed rates alone. */
export function speedAtPart(actor: Actor.Implementation, part: number): Speed {
  const free = freePerTurn(actor, "system.movement");
  return speedFor(isDerived(actor, "system.movement") ? Math.floor(free * part) : free);
}

export const freeSpeed = (actor: Actor.Implementation): Speed =>
  slows(penaltiesOn(actor)) ? unencumberedSpeed(actor) : speedFor(numberAt(actor, "system.movement.turn") ?? 0);

export function ownMilesPerDay(actor: Actor.Implementation): number | null {
  const typed = isDerived(actor, "system.movement") ? null : asNumber(storedAt(actor, "system.movement.day"));
  return typed || Math.floor(exact(freeSpeed(actor).walk).mul(exact(turnRate())).div(DAY_DIVISOR).valueOf());
}

/** Starts from the unencumbered rate, so a host scheme that lingers until a reload slows nobody. */
export function slowRates(derive: (actor: Actor.Implementation) => void, actor: Actor.Implementation): void {
  derive(actor);
  const penalties = penaltiesOn(actor);
  for (const { path, summary } of MODES) {
    const free = freePerTurn(actor, path);
    const lingers = !OWN_SCHEME.isChosen() && isDerived(actor, path) && (numberAt(actor, summary) ?? free) < free;
    if (!free || !(slows(penalties) || lingers)) continue;
    const { walk, run } = penalisedSpeed(speedFor(free), penalties);
    const turn = exact(walk).mul(exact(turnRate())).floor().valueOf();
    const rates = { turn, round: turn / turnRate(), day: turn / DAY_DIVISOR, run };
    for (const rate of RATES) foundry.utils.setProperty(actor, `${path}.${rate}`, Math.floor(rates[rate]));
    foundry.utils.setProperty(actor, summary, turn);
  }
}

export function rateInputs(actor: Actor.Implementation): Record<string, "base" | "derived"> {
  if (!slows(penaltiesOn(actor))) return {};
  return Object.fromEntries(
    MODES.flatMap(({ path }) => RATES.map((rate) => [`${path}.${rate}`, isDerived(actor, path) ? "derived" : "base"])),
  );
}
