/** What a GM might want to map, found by looking at one of their actors and its items. */
import { valueAt } from "../../foundry/data";
import { numberIn } from "./effect-access";
import { type ItemField, type Mapping, type PathField, pathsOf, READ_FROM_ITEM } from "./mapping";

export interface Suggestion {
  readonly path: string;
  readonly value: string | number | boolean;
}

const DEEPEST = 6;
const MOST = 2000;
/** Room for an id, or for a speed with words round it. */
const LONGEST_TEXT = 24;
/** The names and kinds that Simple Worldbuilding keeps beside a value, and Custom System Builder's sheet layout. */
const FURNITURE = /\.(?:label|dtype|group)$|^system\.(?:groups|body|header|display|attributeBar)$|\._/;

const isValue = (value: unknown): value is Suggestion["value"] =>
  typeof value === "string" ? value !== "" && value.length <= LONGEST_TEXT : /number|boolean/.test(typeof value);

const isBranch = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !(Symbol.iterator in value) && !("documentName" in value);

/** Every short value in the documents' prepared data, the shallowest first, and each path once. */
export function valuesIn(documents: Iterable<{ system: unknown }>): Suggestion[] {
  const found = new Map<string, Suggestion>();
  const seen = new Set<unknown>();
  let level = [...documents].map(({ system }): [string, unknown] => ["system", system]);
  for (let depth = 0; depth <= DEEPEST && found.size < MOST; depth += 1) {
    level = level.flatMap(([path, value]) => {
      if (FURNITURE.test(path) || seen.has(value)) return [];
      if (isValue(value) && !found.has(path)) found.set(path, { path, value });
      if (!isBranch(value)) return [];
      seen.add(value);
      return Object.entries(value).map(([key, inner]): [string, unknown] => [`${path}.${key}`, inner]);
    });
  }
  return [...found.values()].slice(0, MOST);
}

/** How a path usually ends, in lower case and without its dots, underscores and final `value`. */
const USUAL: Partial<Record<PathField, RegExp>> = {
  strength: /^str(?:ength)?(?:score)?$/,
  con: /^con(?:stitution)?(?:score)?$/,
  conBonus: /^con(?:stitution)?(?:mod|modifier|bonus)$/,
  dex: /^dex(?:terity)?(?:score)?$/,
  dexBonus: /^dex(?:terity)?(?:mod|modifier|bonus)$/,
  wil: /^(?:will?|willpower|wis|wisdom)(?:score)?$/,
  level: /^(?:level|lvl)$/,
  pp: /^(?:pp|platinum)$/,
  gp: /^(?:gp|gold|purse)$/,
  ep: /^(?:ep|electrum)$/,
  sp: /^(?:sp|silver)$/,
  cp: /^(?:cp|copper)$/,
  speed: /^(?:speed|move|movement|walk)$/,
  run: /^(?:run|running|runspeed)$/,
  ac: /^(?:ac|armou?r|armou?rclass)$/,
  toHit: /^(?:tohit|attackbonus)$/,
  saves: /^savebonus$/,
  checks: /^checkbonus$/,
  weight: /^(?:weight|pounds|lbs)$/,
  quantity: /^(?:quantity|qty|count)$/,
  equipped: /^(?:equipped|worn)$/,
  container: /^container(?:id)?$/,
  spellLevel: /^spelllevel$/,
  prepared: /^(?:prepared|memori[sz]ed)$/,
};

export const isItemField = (field: PathField): field is ItemField => READ_FROM_ITEM.some((other) => other === field);

function endings(path: string): string[] {
  const steps = path
    .toLowerCase()
    .replaceAll("_", "")
    .replace(/\.value$/, "")
    .split(".");
  return [steps.slice(-1).join(""), steps.slice(-2).join("")];
}

/** The mapping with each blank filled where one of the actor's fields has the usual name for it. */
export function withGuesses(mapping: Mapping, actor: Actor.Implementation): Mapping {
  const ofItems = valuesIn(actor.items);
  const ofActor = valuesIn([actor]).filter(({ path }) => numberIn(valueAt(actor, path), "speed") !== null);
  const guesses = (Object.entries(USUAL) as [PathField, RegExp][]).flatMap(([field, usual]) => {
    const guess = (isItemField(field) ? ofItems : ofActor).find(({ path }) =>
      endings(path).some((end) => usual.test(end)),
    );
    if (!guess || pathsOf(mapping, field).length) return [];
    return [[field, Array.isArray(mapping[field]) ? [guess.path] : guess.path]];
  });
  return { ...mapping, ...Object.fromEntries(guesses) };
}
