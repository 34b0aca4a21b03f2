import { nameOf, storedFlags } from "../../foundry/actors";
import { asNumber, flagPath } from "../../foundry/data";
import { removal } from "../../foundry/generation";
import { afterOtherEffects } from "../../foundry/other-effects";
import { update } from "../../foundry/writes";
import type { Belongings } from "../../rules/gear/things";
import type { PassengerLine, Rules } from "../../rules/rulesets/ruleset";
import { type Passenger, passengerLine, USUAL_BODY_CN } from "../../rules/travel/passengers";
import { bearersOf, passengersOf } from "../travel/bearers";
import { carrierOf } from "./tracking";

const BODY = flagPath("bodyCn");

export function storedBodyCn(actor: Actor.Implementation): number {
  const cn = asNumber(storedFlags(actor).bodyCn);
  return cn !== null && cn >= 0 ? cn : USUAL_BODY_CN;
}

/** A token says even the usual weight itself, since without a flag it would follow its base actor. */
export const setBodyCn = (actor: Actor.Implementation, cn: number): Promise<unknown> =>
  update(actor, cn === USUAL_BODY_CN && !actor.isToken ? removal(BODY) : { [BODY]: cn });

type BelongingsOf = (actor: Actor.Implementation) => Belongings;

/** A passenger need be neither tracked nor rated: a prisoner weighs as much as anybody. */
export const asPassenger = (actor: Actor.Implementation, rules: Rules, belongingsOf: BelongingsOf): Passenger => ({
  uuid: actor.uuid,
  name: nameOf(actor),
  bodyCn: Math.max(0, afterOtherEffects(actor, BODY, storedBodyCn(actor))),
  things: belongingsOf(actor).things,
  carrier: carrierOf(actor),
  passengers: passengerLines(actor, rules, belongingsOf),
  bearers: bearersOf(actor).length,
});

export function passengerLines(
  bearer: Actor.Implementation,
  rules: Rules,
  belongingsOf: BelongingsOf,
  carrier = carrierOf(bearer),
): PassengerLine[] {
  return passengersOf(bearer).map((actor) => passengerLine(asPassenger(actor, rules, belongingsOf), rules, carrier));
}
