/** The ledger's dialogs. */
import { nameOf } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { choiceField, numberField, textField } from "../../rules/fields";
import type { MoveTarget, PlacedThing } from "../../rules/gear/nesting";
import { addBurden, BURDENS, type Burden, removeBurden } from "../../service/gear/edits";
import { rearrange } from "../../service/gear/rearrange";
import { findThing } from "../../service/gear/transfers";
import { howManyText } from "../../service/rating/text";
import { ask, countFrom } from "../ask";
import { confirm } from "../confirm";
import { agreesToFetch } from "../pick-up";

type Whereto = Exclude<MoveTarget, "worn" | "unworn">;

const spotName = (spot: Whereto): string =>
  typeof spot === "string" ? t(`ledger.section.${spot}`) : t("ledger.mark.inside", { name: spot.thing.name });

/** Moves it, after a question if it lies in another scene. */
export async function askToMove(
  actor: Actor.Implementation,
  place: PlacedThing,
  units: number,
  spot: MoveTarget,
): Promise<void> {
  if (await agreesToFetch(actor, place)) await rearrange(actor, place, units, spot);
}

/** Asks how much of a stack to move, and to which of these places. */
export function askWhereTo(
  actor: Actor.Implementation,
  { thing }: PlacedThing,
  spots: readonly Whereto[],
): Promise<void> {
  const { id, name, units: most } = thing;
  const choices = Object.fromEntries(spots.map((spot, at) => [`spot${at}`, spotName(spot)]));
  const where = choiceField({ label: t("ledger.where") }, choices, "spot0");
  const units = numberField({ label: howManyText(thing) }, { least: 1, most, whole: true }, 1);
  const question = { title: t("ledger.moveTitle", { name }), confirm: t("ledger.confirmMove") };
  return ask({ ...question, fields: { units, where }, typed: { units: [most > 1 ? "" : "1"] } }, (answers) => {
    // The stack may have changed while the question was open.
    const [now, spot] = [findThing(actor, id), spots[Object.keys(choices).indexOf(answers.where)]];
    if (!now || !spot) throw new Refusal("refusal.stale", { name });
    return askToMove(actor, now, countFrom(answers.units, 1, now.thing.units), spot);
  });
}

export function askForBurden(actor: Actor.Implementation): Promise<void> {
  const choices = Object.fromEntries((Object.keys(BURDENS) as Burden[]).map((kind) => [kind, t(`kind.${kind}`)]));
  const fields = {
    kind: choiceField({ label: t("ledger.burdenKind") }, choices, "wound"),
    label: textField({ label: t("ledger.burdenName"), hint: t("ledger.burdenHint") }),
  };
  return ask({ title: t("ledger.addBurden"), confirm: t("ledger.confirmBurden"), fields }, ({ kind, label }) =>
    addBurden(actor, kind as Burden, label),
  );
}

export async function askToRemove(actor: Actor.Implementation, { thing }: PlacedThing): Promise<void> {
  const { name } = thing;
  const question = t("ledger.removeQuestion", { name, owner: nameOf(actor) });
  const answers = { yes: t("ledger.do.remove"), no: t("ledger.cancel") };
  if (await confirm({ title: t("ledger.remove", { name }), question, ...answers })) await removeBurden(actor, thing);
}
