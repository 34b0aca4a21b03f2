import { flagsOf, storedAt } from "../../foundry/data";
import { removal } from "../../foundry/generation";
import { MODULE_ID } from "../../foundry/module";
import { t } from "../../foundry/text";
import { update } from "../../foundry/writes";
import { host } from "../../hosts";
import { selfCheck } from "../../hosts/self-checks";
import type { Thing } from "../../rules/gear/things";
import { stow } from "../gear/packing";
import { belongingsOf } from "../rating";
import { type Outcome, outcomeOf } from "./outcome";
import { BACKPACK, giveSample, ROPE } from "./sample-gear";
import { made, ratingFor, type TestCharacter } from "./test-character";
import { until } from "./waiting";

const thingOf = (actor: Actor.Implementation, item: Item.Implementation): Thing | undefined =>
  belongingsOf(actor).things.find(({ id }) => id === item.id);

/** A system that keeps the mark of a deleted container itself has no fault of Burthen's to show. */
function isLoose(actor: Actor.Implementation, rope: Item.Implementation): boolean {
  const { container } = host().inventory.paths;
  if (!thingOf(actor, rope)) return false;
  if (container) return !selfCheck().deleteContainer || !storedAt(rope, container);
  return !ratingFor(actor).warnings.some(({ key }) => key === "warning.containerMissing");
}

/** A user's first move leaves an empty record of moves on them, and the check is to leave nothing. */
async function pack(actor: Actor.Implementation, thing: Thing, backpack: Thing): Promise<void> {
  const isFirst = foundry.utils.isEmpty(flagsOf(game.user));
  await stow(actor, [{ thing, units: thing.units }], backpack);
  const isBare = Object.values(flagsOf(game.user)).every(foundry.utils.isEmpty);
  if (isFirst && isBare) await update(game.user, removal(`flags.${MODULE_ID}`));
}

/** Packs a rope as the ledger does, and deletes the backpack as the sheet does. */
export async function* checkBackpack({ actor }: TestCharacter): AsyncGenerator<Outcome> {
  const [backpack, rope] = [await giveSample(actor, BACKPACK), await giveSample(actor, ROPE)];
  await pack(actor, made(thingOf(actor, rope)), made(thingOf(actor, backpack)));
  const packed = thingOf(actor, rope)?.containerId === backpack.id;

  await (selfCheck().deleteContainer?.(actor, backpack) ?? backpack.delete());
  await until(() => !actor.items.has(backpack.id ?? ""), "check.tooSlow");
  const loose = isLoose(actor, rope);
  yield outcomeOf(t("check.backpack"), [
    { ok: packed, text: t(packed ? "check.packed" : "check.notPacked") },
    { ok: loose, text: t(loose ? "check.loose" : "check.notLoose") },
  ]);
}
