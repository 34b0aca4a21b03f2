import * as v from "valibot";
import { CN_PER_POUND } from "../../rules/rulesets/house-rules";
import { format } from "../../storage/record";
import { storedSetting } from "../../storage/setting";
import { isDataPath, tidyPath } from "./typed-path";

export const LONGEST_PATH = 200;
export const MOST_PATHS = 20;

export const CN_IN = { lb: CN_PER_POUND, kg: 22, stone: 140, cn: 1 } as const;

/** An old-school speed for a turn is three times that for a round. */
export const RATES = { round: 1, turn: 3 } as const;

export const CHOICES = {
  weightUnit: ["lb", "kg", "stone", "cn"],
  speedUnit: ["ft", "m"],
  speedPer: ["round", "turn"],
  acBetter: ["higher", "lower"],
  acDex: ["counted", "apart"],
  toHitBetter: ["higher", "lower"],
  savesBetter: ["higher", "lower"],
  checksBetter: ["higher", "lower"],
  willCheck: ["under", "over"],
} as const;

const onePath = v.pipe(v.string(), v.maxLength(LONGEST_PATH), v.transform(tidyPath), v.check(isDataPath));
const path = v.optional(onePath, "");
const paths = v.optional(
  v.pipe(
    v.array(onePath),
    v.maxLength(MOST_PATHS),
    v.transform((all) => [...new Set(all.filter(Boolean))]),
  ),
  [],
);
/** With none, the types are told by their names. */
const types = v.optional(v.array(v.string()), []);
const choice = <const Options extends readonly [string, ...string[]]>(options: Options) =>
  v.optional(v.picklist(options), options[0]);

/** Where one game system keeps what the rules ask about. GMs share these as files, so the keys are for ever. */
export const MAPPING = v.object({
  characterTypes: types,
  strength: path,
  con: path,
  conBonus: path,
  dex: path,
  dexBonus: path,
  level: path,
  wil: path,
  willCheck: choice(CHOICES.willCheck),
  willTarget: v.optional(
    v.pipe(v.union([v.number(), v.string()]), v.toNumber(), v.integer(), v.minValue(1), v.maxValue(100)),
    10,
  ),

  gearTypes: types,
  weight: path,
  weightUnit: choice(CHOICES.weightUnit),
  quantity: path,
  equipped: path,
  price: path,
  container: path,
  containerTypes: types,
  spellTypes: types,
  spellLevel: path,
  prepared: path,

  cp: path,
  sp: path,
  ep: path,
  gp: path,
  pp: path,

  speed: path,
  otherSpeeds: paths,
  speedUnit: choice(CHOICES.speedUnit),
  speedPer: choice(CHOICES.speedPer),
  run: path,
  ac: paths,
  acBetter: choice(CHOICES.acBetter),
  acDex: choice(CHOICES.acDex),
  toHit: paths,
  dexAttack: paths,
  toHitBetter: choice(CHOICES.toHitBetter),
  saves: paths,
  savesBetter: choice(CHOICES.savesBetter),
  checks: paths,
  checksBetter: choice(CHOICES.checksBetter),
});

export type Mapping = v.InferOutput<typeof MAPPING>;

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
export const mappingFormat = format(RECORD);

export const mappingSetting = storedSetting({ ...RECORD, key: "mapping", name: "mapping.name" });
