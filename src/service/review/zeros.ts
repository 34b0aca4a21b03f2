/** What the catalog's weights would do to a world that has kept its zeros since release 1.0.0. */
import { requireGM } from "../../foundry/notify";
import { host } from "../../hosts";
import { readBelongings } from "../../hosts/belongings";
import { assess, ifRated, type Rating, type Rulebook } from "../../rules/assess";
import { travellers } from "../party";
import { ratingOf } from "../rating";
import { trackedActors } from "../rating/tracking";
import { gearRules, houseRules, saveHouseRules } from "../settings/house-rules";
import { nameList } from "../settings/name-list";
import { settleZeros } from "../settings/zero-weights";

export interface ZeroChange {
  readonly actor: Actor.Implementation;
  readonly before: Rating;
  readonly after: Rating;
  /** Of the things that would gain a weight. */
  readonly names: readonly string[];
}

/** Everybody whose load would change, those who would change tier first. */
export function zeroChanges(rulebook: Rulebook): ZeroChange[] {
  const rules = { ...gearRules(), keepZeros: false };
  const changes = [...new Set([...travellers(), ...trackedActors()])].flatMap((actor) => {
    const before = ratingOf(actor, rulebook);
    if (!before) return [];
    const { things } = readBelongings(actor, host().inventory, nameList(), rules);
    const after = ifRated(assess({ ...before.bearer, things }, rulebook));
    if (!after || after.load.equals(before.load)) return [];
    const gained = things.filter((_thing, at) => !before.lines[at]?.load.equals(after.lines[at]?.load ?? 0));
    return { actor, before, after, names: [...new Set(gained.map(({ name }) => name))] };
  });
  const keepsTier = ({ before, after }: ZeroChange) => Number(before.tier === after.tier);
  return changes.sort((a, b) => keepsTier(a) - keepsTier(b));
}

export async function answerZeros(keepZeros: boolean): Promise<void> {
  requireGM();
  await saveHouseRules({ ...houseRules(), keepZeros });
  if (keepZeros) await settleZeros();
}
