/**
 * DCC applies effects with an engine of its own, which ignores priorities and does no sums on a speed such as `30'`. It
 * also lets a typed override beat every bonus. So penalties are taken off its finished numbers, as it prepares them.
 */
import { asNumber, numberAt, valueAt } from "../../foundry/data";
import { type Penalties, slows } from "../../rules/penalties";
import { penalisedSpeed } from "../../rules/speed";
import { penaltiesOn } from "../../storage/effect";
import { lostDex } from "../changes";
import type { Interception } from "../host";
import { firstSpeedIn, withSpeeds } from "../typed-speed";

export const SPEED = "system.attributes.speed.value";
export const AC = "system.attributes.ac.value";
export const AGILITY = "system.abilities.agl.mod";
export const SAVES = ["frt", "ref", "wil"].map((save) => `system.saves.${save}.value`);

const freeWalks = new WeakMap<Actor.Implementation, number | null>();

/** After armour and other effects. Null if the box holds no number. */
export const freeWalkOf = (actor: Actor.Implementation): number | null =>
  freeWalks.has(actor) ? (freeWalks.get(actor) ?? null) : firstSpeedIn(valueAt(actor, SPEED));

const computes = (actor: Actor.Implementation, what: string): boolean =>
  Boolean(valueAt(actor, `system.config.compute${what}`));

function lostFromAc(actor: Actor.Implementation, penalties: Penalties): number {
  const byOtherScore = computes(actor, "AC") && valueAt(actor, "system.config.baseACAbility") !== "agl";
  return byOtherScore ? 0 : lostDex(actor, AGILITY, penalties);
}

/** Whether DCC works out each number that a penalty touches, or the user types it. */
const computedNumbers = (actor: Actor.Implementation): [path: string, computed: boolean][] => [
  [SPEED, computes(actor, "Speed")],
  ["system.attributes.speed.swim", false],
  ["system.attributes.speed.fly", false],
  [AC, computes(actor, "AC")],
  ...SAVES.map((path): [string, boolean] => [path, String(actor.type) === "Player" && computes(actor, "SavingThrows")]),
];

export const typedInputs = (actor: Actor.Implementation): Record<string, "base"> =>
  Object.fromEntries(computedNumbers(actor).flatMap(([path, computed]) => (computed ? [] : [[path, "base"]])));

function penalised(actor: Actor.Implementation, path: string, penalties: Penalties): unknown {
  const value = valueAt(actor, path);
  if (path.includes(".speed.")) {
    const slow = (walk: number) => penalisedSpeed({ walk, run: 0, unit: "ft" }, penalties).walk;
    if (!slows(penalties)) return value;
    return typeof value === "number" ? slow(value) : withSpeeds(String(value ?? ""), slow);
  }
  const change = path === AC ? penalties.ac + lostFromAc(actor, penalties) : penalties.rolls;
  const number = asNumber(value);
  if (number === null || change === 0) return value;
  const worse = number + change;
  // A computed save is text with its sign.
  return typeof value === "string" ? `${worse < 0 ? "" : "+"}${worse}` : worse;
}

export const penaliseNumbers: Interception = {
  aspects: ["speed", "dexAc", "ac", "saves"],
  path: "CONFIG.Actor.documentClass.prototype.prepareDerivedData",
  wrapper(this: Actor.Implementation, prepare: () => void) {
    prepare();
    freeWalks.set(this, firstSpeedIn(valueAt(this, SPEED)));
    const penalties = penaltiesOn(this);
    for (const [path, computed] of computedNumbers(this)) {
      const value = penalised(this, path, penalties);
      if (value === valueAt(this, path)) continue;
      foundry.utils.setProperty(this, path, value);
      // DCC's forms save nothing that is listed here.
      if (computed) Object.assign(this.overrides, { [path]: value });
    }
  },
};

export const hasNumber = (actor: Actor.Implementation, path: string): boolean => numberAt(actor, path) !== null;
