/**
 * An adventurer's sheet and rolls read `system.final`, which Dolmenwood works out after effects and never saves.
 * Penalties go on that, and not on its adjustments: it prepares actors again without a reset, which would double those.
 */
import { numberAt, valueAt } from "../../foundry/data";
import { t } from "../../foundry/text";
import { penalisedSpeed } from "../../rules/speed";
import { penaltiesOn } from "../../storage/effect";
import { lostDex } from "../changes";
import type { Interception } from "../host";

export const DEX = "system.final.abilities.dexterity.mod";
export const SPEED = "system.final.speed";

interface Final {
  speed: number;
  /** Feet in a turn, and travel points in a day. */
  movement: { exploring: number; overland: number };
  ac: number;
  /** Markup. */
  acBreakdown: string;
  attack: number;
  attackMissile: number;
  saves: Record<string, number>;
}

const freeWalks = new WeakMap<object, number>();

export const finalOf = (actor: Actor.Implementation): Final | undefined =>
  valueAt(actor, "system.final") as Final | undefined;

export const freeWalkOf = (actor: Actor.Implementation): number | null =>
  freeWalks.get(finalOf(actor) ?? actor) ?? numberAt(actor, SPEED);

function penalise(actor: Actor.Implementation, final: Final): void {
  const penalties = penaltiesOn(actor);
  const { speed, movement, saves } = final;
  freeWalks.set(final, speed);
  if (speed > 0) {
    final.speed = penalisedSpeed({ walk: speed, run: 0, unit: "ft" }, penalties).walk;
    movement.exploring = (movement.exploring * final.speed) / speed;
    movement.overland = Math.floor((movement.overland * final.speed) / speed);
  }
  const dex = lostDex(actor, DEX, penalties);
  const ac = penalties.ac + dex;
  final.ac += ac;
  const label = foundry.utils.escapeHTML(t("host.load"));
  if (ac) final.acBreakdown += `<div class="ac-source"><span>${label}</span><span>${ac}</span></div>`;
  final.attack += penalties.toHit;
  final.attackMissile += dex;
  for (const [save, target] of Object.entries(saves)) saves[save] = target - penalties.rolls;
}

export const penaliseNumbers: Interception = {
  aspects: ["speed", "dexAttack", "dexAc", "toHit", "ac", "saves"],
  path: "CONFIG.Actor.documentClass.prototype.prepareDerivedData",
  wrapper(this: Actor.Implementation, prepare: () => void) {
    prepare();
    const final = finalOf(this);
    if (final?.movement && final.saves) penalise(this, final);
  },
};

/** False if an update has moved them. */
export const arePenalised = (actor: Actor.Implementation): boolean => freeWalks.has(finalOf(actor) ?? actor);
