import { exact, type Fraction, sum, ZERO } from "../exact";
import { KINDS } from "../gear/kinds";
import { nest } from "../gear/nesting";
import { defaultThing, type Thing } from "../gear/things";
import type { PassengerLine } from "../load/lines";
import { DEFAULT_LOAD_INPUT, type Rules } from "../load/ruleset";
import type { CarrierLimits } from "../load/tiers";
import { phrase } from "../phrase";

export const USUAL_BODY_CN = 1500;

/** Somebody who rides, or is carried. */
export interface Passenger {
  readonly uuid: string;
  readonly name: string;
  readonly bodyCn: number;
  readonly things: readonly Thing[];
  readonly carrier: CarrierLimits | null;
  /** Those whom they carry in turn. */
  readonly passengers: readonly PassengerLine[];
  /** How many share the weight. */
  readonly bearers: number;
}

const USUAL_BODY: Thing = { ...defaultThing("comrade"), cn: exact(USUAL_BODY_CN) };

/** A character pays what the ruleset asks for a fallen comrade, and in proportion for a lighter or heavier one. */
function bodyLoad(bodyCn: number, rules: Rules, onCarrier: boolean): Fraction {
  if (onCarrier) return exact(bodyCn).div(rules.cnPerUnit);
  return rules.cost(USUAL_BODY).line.load.mul(exact(bodyCn)).div(USUAL_BODY_CN);
}

/** Spells, Fatigue and burdens stay with the passenger. Rounding up is left to the bearer, so that it is done once. */
function gearLoad(passenger: Passenger, rules: Rules, onCarrier: CarrierLimits | null): Fraction {
  const things = passenger.things.filter(({ kind }) => !KINDS[kind].burden);
  const { passengers, carrier } = passenger;
  const input = { ...DEFAULT_LOAD_INPUT, things, passengers, carrier: carrier ?? onCarrier };
  const weighing = rules.weigh(input, nest(things).places);
  const tracks = weighing.equipped ? [weighing, weighing.equipped] : [weighing];
  return sum(tracks.map(({ load, roundedUp }) => load.sub(roundedUp ?? 0)));
}

/** One bearer's share of a passenger. `onCarrier`: that bearer's limits, if it is a mount or a cart. */
export function passengerLine(passenger: Passenger, rules: Rules, onCarrier: CarrierLimits | null): PassengerLine {
  const { uuid, name, bearers } = passenger;
  const line = { id: null, thing: null, passenger: uuid, name };
  if (rules.ignoresPassengers && !onCarrier) return { ...line, load: ZERO, reason: phrase("reason.notCounted") };
  const [body, gear] = [bodyLoad(passenger.bodyCn, rules, onCarrier !== null), gearLoad(passenger, rules, onCarrier)];
  const reason = phrase(bearers > 1 ? "reason.passengerShared" : "reason.passenger", { body, gear, bearers });
  return { ...line, load: body.add(gear).div(bearers), reason };
}
