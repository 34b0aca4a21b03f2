import * as v from "valibot";
import { choiceField, entriesOf, type Field, numberField, type Reading, textField } from "../../rules/fields";
import { type KeysUnder, type Phrase, phrase } from "../../rules/phrase";
import { CN_PER_POUND } from "../../rules/rulesets/house-rules";
import { recordFormat, type StoredSetting, storedSetting } from "../../storage/record";
import { isDataPath, tidyPath } from "./typed-path";

export const LONGEST_PATH = 200;
export const MOST_PATHS = 20;

export const CN_IN = { lb: CN_PER_POUND, kg: 22, stone: 140, cn: 1 } as const;

/** An old-school speed for a turn is three times that for a round. */
export const RATES = { round: 1, turn: 3 } as const;

type Label = KeysUnder<"mapping.field">;
type Option = KeysUnder<"mapping.option">;

const named = (key: Label) => ({ label: phrase(`mapping.field.${key}`) });

const ONE_PATH = v.pipe(v.string(), v.maxLength(LONGEST_PATH), v.transform(tidyPath), v.check(isDataPath));
const PATHS = v.pipe(
  v.array(ONE_PATH),
  v.maxLength(MOST_PATHS),
  v.transform((all) => [...new Set(all.filter(Boolean))]),
);

function checked<Value>(schema: v.GenericSchema<unknown, Value>, typed: unknown): Reading<Value> {
  const { success, output, issues } = v.safeParse(schema, typed);
  return success ? { value: output } : { fault: phrase("mapping.invalid", { value: String(issues[0].input) }) };
}

const path = (key: Label): Field<string> => ({
  ...textField(named(key)),
  schema: ONE_PATH,
  read: ([typed = ""]) => checked(ONE_PATH, typed),
});

const list = (key: Label, schema: v.GenericSchema<unknown, string[]>): Field<string[]> => ({
  ...textField(named(key)),
  initial: [],
  schema,
  show: (all) => all,
  read: (typed) => checked(schema, typed),
});

const paths = (key: Label) => list(key, PATHS);

/** With none, the types are told by their names. */
const types = (key: Label) => list(key, v.array(v.string()));

function choice<const Chosen extends Option>(key: Label, options: readonly [Chosen, ...Chosen[]]): Field<Chosen> {
  const choices = Object.fromEntries(options.map((option) => [option, phrase(`mapping.option.${option}`)]));
  return choiceField(named(key), choices as Record<Chosen, Phrase>, options[0]);
}

const TARGET = numberField(named("willTarget"), { least: 1, most: 100, whole: true }, 10);

/** Where one game system keeps what the rules ask about. GMs share these as files, so the keys are for ever. */
export const MAPPING_FIELDS = {
  characterTypes: types("characterTypes"),
  strength: path("strength"),
  con: path("con"),
  conBonus: path("conBonus"),
  dex: path("dex"),
  dexBonus: path("dexBonus"),
  level: path("level"),
  wil: path("wil"),
  willCheck: choice("willCheck", ["under", "over"]),
  willTarget: {
    ...TARGET,
    schema: v.pipe(
      v.union([v.number(), v.string()]),
      v.toNumber(),
      v.integer(),
      v.check((target) => v.is(TARGET.schema, target)),
    ),
  },

  gearTypes: types("gearTypes"),
  weight: path("weight"),
  weightUnit: choice("weightUnit", ["lb", "kg", "stone", "cn"]),
  quantity: path("quantity"),
  equipped: path("equipped"),
  price: path("price"),
  container: path("container"),
  containerTypes: types("containerTypes"),
  spellTypes: types("spellTypes"),
  spellLevel: path("spellLevel"),
  prepared: path("prepared"),

  cp: path("cp"),
  sp: path("sp"),
  ep: path("ep"),
  gp: path("gp"),
  pp: path("pp"),

  speed: path("speed"),
  otherSpeeds: paths("otherSpeeds"),
  speedUnit: choice("speedUnit", ["ft", "m"]),
  speedPer: choice("speedPer", ["round", "turn"]),
  run: path("run"),
  ac: paths("ac"),
  acBetter: choice("acBetter", ["higher", "lower"]),
  acDex: choice("acDex", ["counted", "apart"]),
  toHit: paths("toHit"),
  dexAttack: paths("dexAttack"),
  toHitBetter: choice("toHitBetter", ["higher", "lower"]),
  saves: paths("saves"),
  savesBetter: choice("savesBetter", ["higher", "lower"]),
  checks: paths("checks"),
  checksBetter: choice("checksBetter", ["higher", "lower"]),
};

export type Mapping = { [Key in keyof typeof MAPPING_FIELDS]: (typeof MAPPING_FIELDS)[Key]["initial"] };

export const MAPPING = v.object(entriesOf<Mapping>(MAPPING_FIELDS));

export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;

/** What decides a load or its penalties, and so must never be changed by one. */
export const READ_FROM_ACTOR = ["strength", "con", "conBonus", "dex", "dexBonus", "level", "wil", ...COINS] as const;
export const READ_FROM_ITEM = [
  "weight",
  "quantity",
  "equipped",
  "price",
  "container",
  "spellLevel",
  "prepared",
] as const;
export const PENALISED = ["speed", "otherSpeeds", "run", "ac", "toHit", "dexAttack", "saves", "checks"] as const;

export type Penalised = (typeof PENALISED)[number];
export type ItemField = (typeof READ_FROM_ITEM)[number];
export type PathField = (typeof READ_FROM_ACTOR)[number] | ItemField | Penalised;

export const isPathField = (key: unknown): key is PathField =>
  [...READ_FROM_ACTOR, ...READ_FROM_ITEM, ...PENALISED].some((field) => field === key);

export const pathsOf = (mapping: Mapping, field: PathField): string[] => [mapping[field]].flat().filter(Boolean);

const RECORD = { schema: MAPPING };

/** An exported mapping has the version of the stored one. */
export const mappingFormat = recordFormat(RECORD);

const saved = storedSetting({ ...RECORD, key: "mapping", name: "mapping.name" });

let supplied: Mapping | undefined;

/** From a system or a module. False if another came first. */
export function supplyMapping(mapping: Mapping): boolean {
  supplied ??= mapping;
  return supplied === mapping;
}

/** A mapping that the GM has saved comes before a supplied one. */
export const mappingSetting: StoredSetting<Mapping> = {
  ...saved,
  get: () => (supplied && !saved.get().strength && !saved.fault() ? supplied : saved.get()),
};
