import { nameOf, storedFlags } from "../../foundry/actors";
import { asNumber, flagPath } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import type { Belongings } from "../../rules/gear/things";
import type { PassengerLine, Rules } from "../../rules/rulesets/ruleset";
import { passengerLine, USUAL_BODY_CN } from "../../rules/travel/passengers";
import { bearersOf, passengersOf } from "../travel/bearers";
import { carrierOf } from "./tracking";

export function bodyCnOf(actor: Actor.Implementation): number {
  const cn = afterOtherEffects(actor, flagPath("bodyCn"), asNumber(storedFlags(actor).bodyCn) ?? USUAL_BODY_CN);
  return cn >= 0 ? cn : USUAL_BODY_CN;
}

/** A passenger need be neither tracked nor rated: a prisoner weighs as much as anybody. */
export function passengerLines(
  bearer: Actor.Implementation,
  rules: Rules,
  belongingsOf: (actor: Actor.Implementation) => Belongings,
): PassengerLine[] {
  return passengersOf(bearer).map((actor) => {
    const passenger = {
      uuid: actor.uuid,
      name: nameOf(actor),
      bodyCn: bodyCnOf(actor),
      things: belongingsOf(actor).things,
      carrier: carrierOf(actor),
      passengers: passengerLines(actor, rules, belongingsOf),
      bearers: bearersOf(actor).length,
    };
    return passengerLine(passenger, rules, carrierOf(bearer));
  });
}
