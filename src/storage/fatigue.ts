import * as v from "valibot";
import { storedFlags } from "../foundry/actors";
import { FORMAT } from "../foundry/module";
import { type Fatigue, FRESH, HOUR } from "../rules/fatigue";

/** An actor's `fatigue` flag. It holds absolute values, so writing it twice does no harm. */
export interface FatigueRecord extends Fatigue {
  readonly format: number;
  /** The world time that it holds at, so that time which passed unrecorded can be counted. Null while nothing runs. */
  readonly countedTo: number | null;
  /** Whether the time after that is marching time. */
  readonly marching: boolean;
  /** Rests and rulings so far, then seconds counted since the last: they tell a late write from a new one. */
  readonly edition: number;
  readonly step: number;
}

export const NO_RECORD: FatigueRecord = {
  format: FORMAT,
  ...FRESH,
  countedTo: null,
  marching: false,
  edition: 0,
  step: 0,
};

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SECONDS = v.pipe(v.number(), v.minValue(0), v.maxValue(HOUR));

const RECORD = v.object({
  format: v.literal(FORMAT),
  level: COUNT,
  overloadedFor: SECONDS,
  strainingFor: SECONDS,
  collapsedFor: SECONDS,
  retryIn: SECONDS,
  exerted: v.boolean(),
  passed: v.boolean(),
  lingering: v.boolean(),
  countedTo: v.nullable(v.pipe(v.number(), v.finite())),
  marching: v.boolean(),
  edition: COUNT,
  step: COUNT,
});

/** Null if the flag is damaged, or from a newer release. */
export function storedRecord(actor: Actor.Implementation): FatigueRecord | null {
  const { fatigue } = storedFlags(actor);
  if (fatigue === undefined || fatigue === null) return NO_RECORD;
  const { success, output } = v.safeParse(RECORD, fatigue);
  return success ? output : null;
}

const sameIn =
  <Value extends object>(keys: string[]) =>
  (a: Value, b: Value): boolean =>
    JSON.stringify(a, keys) === JSON.stringify(b, keys);

export const sameFatigue = sameIn<Fatigue>(Object.keys(FRESH));

/** Whether they say the same, whichever is newer. */
export const sameRecord = sameIn<FatigueRecord>([...Object.keys(FRESH), "countedTo", "marching"]);

/** Whether `late` is from before `held`, or differs from it only in a start or a halt that `held` has seen since. */
export function addsNothing(late: FatigueRecord, held: FatigueRecord): boolean {
  const ahead = late.edition - held.edition || late.step - held.step;
  return ahead < 0 || (ahead === 0 && sameFatigue(late, held));
}
