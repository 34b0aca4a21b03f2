/** Takes back all of one march, camp or rest. What has been deleted since is passed over. */
import { actorAt } from "../../foundry/actors";
import { storedAt } from "../../foundry/data";
import { Refusal } from "../../foundry/notify";
import { waited } from "../../rules/fatigue";
import type { Thing } from "../../rules/gear/things";
import { held, type Transfer } from "../../rules/moves/move";
import { REFUND_PATH } from "../../rules/moves/put-back";
import type { Eaten, Undo } from "../../storage/card";
import { knownRecord } from "../clock";
import { changeFatigue, forAll } from "../clock/fatigue";
import { leadClock } from "../clock/steps";
import { placeOn } from "../gear/carried";
import { makeMove } from "../gear/mover";
import { haltToRest, setMarching, setMember } from "../party";
import { carry, refusalToBear } from "./carry";
import { order } from "./orders";
import { isOnOffer } from "./undo-offer";

function thingOn(uuid: string, id: string): Thing | undefined {
  const actor = actorAt(uuid);
  return actor ? placeOn(actor, id)?.thing : undefined;
}

/** A bundle is whole again only if the rest of it is still there. Otherwise just the days that were used come back. */
function foodBack({ uuid, id, name, units, source, opened }: Eaten, refund: string): Transfer[] {
  const actor = actorAt(uuid);
  // An earlier try at this Undo may have failed after the food was back.
  if (!actor || storedAt(actor, REFUND_PATH) === refund) return [];
  const to = { actor: uuid };
  const made = { denomination: null, refund };
  const whole = { from: { ...made, name, units, kind: "food", worth: 0, was: { id, source } }, to } as const;
  if (!opened) return [whole];
  const { days, used, haul } = opened;
  const thing = thingOn(uuid, opened.id);
  if (thing && thing.units >= days.units) return [whole, { from: held(uuid, { thing, units: days.units }), to: null }];
  return used > 0 ? [{ from: { ...made, ...days, units: used }, to: { ...to, haul } }] : [];
}

function gearBack({ eaten, setDown, ended, rests }: Undo): Transfer[] {
  const pickedUp = setDown.flatMap(({ uuid, id }) => {
    const thing = thingOn(uuid, id);
    return thing ? { from: held(uuid, { thing, units: thing.units }), to: { actor: uuid, ground: null } } : [];
  });
  return [...eaten.flatMap((food) => foodBack(food, `${rests} ${ended}`)), ...pickedUp];
}

async function partyBack({ left, carried }: Undo): Promise<void> {
  for (const actor of left.flatMap((uuid) => actorAt(uuid) ?? [])) await setMember(actor, true);
  for (const { uuid, bearers } of carried.toReversed()) {
    const passenger = actorAt(uuid);
    if (!passenger) continue;
    const able = bearers
      .flatMap((bearer) => actorAt(bearer) ?? [])
      .filter((bearer) => !refusalToBear(bearer, passenger));
    await carry(passenger, able);
  }
}

export const takeBack = (undo: Undo): Promise<void> =>
  order(async () => {
    if (!isOnOffer(undo)) throw new Refusal("card.tooLate");
    const pressedAt = game.time.worldTime;
    // First, since it may be refused, and then nothing has changed.
    await makeMove(() => ({ transfers: gearBack(undo) }));
    await haltToRest();
    const since = Math.max(0, Math.max(pressedAt, game.time.worldTime) - undo.ended);
    // Another GM may have pressed the same button, and turned the clock back already.
    if (undo.advanced > 0 && game.time.worldTime >= pressedAt) await leadClock(-undo.advanced);
    await forAll(
      undo.travellers.map(async ({ uuid, before }) => {
        const actor = actorAt(uuid);
        if (actor && knownRecord(actor)) await changeFatigue(actor, () => waited(before, since));
      }),
    );
    await partyBack(undo);
    await setMarching(undo.wasMarching);
  });
