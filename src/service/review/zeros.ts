/** What the catalog's weights would do to a world that has kept its zeros since release 1.0.0. */
import { requireGM } from "../../foundry/notify";
import { host } from "../../hosts";
import { readBelongings } from "../../hosts/belongings";
import type { GearRules } from "../../rules/gear/house-rules";
import { assess, type Rating, type Rulebook, ratingOrNull } from "../../rules/load/assess";
import { yieldToPage } from "../base/pending";
import { ratingOf } from "../rating";
import { travellers } from "../rating/party";
import { trackedActors } from "../rating/tracking";
import { nameList } from "../settings/gear-language";
import { gearRules, houseRules, saveHouseRules } from "../settings/house-rules";
import { settleZeros } from "../settings/zero-weights";

export interface ZeroChange {
  readonly actor: Actor.Implementation;
  readonly before: Rating;
  readonly after: Rating;
  /** Of the things that would gain a weight. */
  readonly names: readonly string[];
}

function changeFor(actor: Actor.Implementation, rulebook: Rulebook, rules: GearRules): ZeroChange[] {
  const before = ratingOf(actor, rulebook);
  // Reading every item afresh is slow, and for most actors needless.
  if (!before?.input.things.some(({ cn, weighed }) => weighed === "host" && cn.equals(0))) return [];
  const { things } = readBelongings(actor, host().inventory, nameList(), rules);
  const after = ratingOrNull(assess({ ...before.input, things }, rulebook));
  if (!after || after.load.equals(before.load)) return [];
  const gained = things.filter((_thing, at) => !before.lines[at]?.load.equals(after.lines[at]?.load ?? 0));
  return [{ actor, before, after, names: [...new Set(gained.map(({ name }) => name))] }];
}

/** Everybody whose load would change, those who would change tier first. */
export async function zeroChanges(rulebook: Rulebook): Promise<ZeroChange[]> {
  const rules = { ...gearRules(), keepZeros: false };
  const changes: ZeroChange[] = [];
  for (const actor of new Set([...travellers(), ...trackedActors()])) {
    changes.push(...changeFor(actor, rulebook, rules));
    await yieldToPage();
  }
  const keepsTier = ({ before, after }: ZeroChange) => Number(before.tier === after.tier);
  return changes.sort((a, b) => keepsTier(a) - keepsTier(b));
}

export async function answerZeros(keepZeros: boolean): Promise<void> {
  requireGM();
  await saveHouseRules({ ...houseRules(), keepZeros });
  if (keepZeros) await settleZeros();
}
