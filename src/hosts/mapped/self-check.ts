import type { SourceEntry } from "../../catalog/source-entry";
import { valueAt } from "../../foundry/data";
import { scoreBonus } from "../../rules/load/scores";
import type { SystemItem } from "../shared/pack-items";
import type { SelfCheck, TestScores } from "../shared/self-check";
import { characterTypes, isCharacter } from "./document-types";
import { inventoryFor } from "./inventory";
import { ACTOR_FIELDS, COINS, type Mapping, mappingSetting, PENALISED_FIELDS, pathsOf, SPEED_RATES } from "./mapping";
import { dexBonus } from "./numbers";

const WALK = { ft: 30, m: 9 };

const actorPaths = (mapping: Mapping): string[] =>
  [...ACTOR_FIELDS, ...PENALISED_FIELDS].flatMap((field) => pathsOf(mapping, field));

/** The character with most of the mapped fields. Where the GM defines the fields, a new actor has none of them. */
function fullestCharacter(mapping: Mapping): Actor.Implementation | undefined {
  const paths = actorPaths(mapping);
  const found = (actor: Actor.Implementation) => paths.filter((path) => valueAt(actor, path) !== undefined).length;
  return game.actors
    .filter((actor) => isCharacter(actor, mapping))
    .map((actor) => ({ actor, count: found(actor) }))
    .sort((a, b) => b.count - a.count)[0]?.actor;
}

function character({ strength, con, dex }: TestScores): { type: string; system: object } {
  const mapping = mappingSetting.get();
  const model = fullestCharacter(mapping);
  const type = model?.type ?? characterTypes(mapping)[0] ?? "base";
  const made = { type, system: foundry.utils.deepClone(model?._source.system ?? {}) };
  const walk = WALK[mapping.speedUnit];
  const values: [string, number][] = [
    ...(model ? [] : actorPaths(mapping)).map((path): [string, number] => [path, 10]),
    ...COINS.map((coin): [string, number] => [mapping[coin], 0]),
    [mapping.speed, walk * SPEED_RATES[mapping.speedPer]],
    [mapping.run, 4 * walk],
    [mapping.conBonus, scoreBonus(con)],
    [mapping.dexBonus, scoreBonus(dex)],
    [mapping.con, con],
    [mapping.dex, dex],
    [mapping.strength, strength],
  ];
  for (const [path, value] of values.filter(([path]) => path.startsWith("system."))) {
    const stored = valueAt(made, path);
    // A path that the real characters lack must not be made to work.
    if (model && (stored === undefined || (typeof stored === "object" && stored !== null))) continue;
    foundry.utils.setProperty(made, path, typeof stored === "string" ? String(value) : value);
  }
  return made;
}

function item({ name, kind, quantity, cn, container }: SourceEntry): SystemItem {
  const mapping = mappingSetting.get();
  const made = inventoryFor(mapping).make({ name, kind, quantity, cn: cn.valueOf(), worth: 0 });
  return { ...made, type: (container && mapping.containerTypes[0]) || made.type };
}

export const selfCheck: SelfCheck = {
  character,
  item,
  dexBonus: (actor) => dexBonus(actor, mappingSetting.get()) ?? 0,
};
