import { isInWorld, nameOf } from "../../foundry/actors";
import { removal } from "../../foundry/generation";
import { Refusal, requireOwner } from "../../foundry/notify";
import { update } from "../../foundry/writes";
import { isDead } from "../../hosts/death";
import { carriedFlag } from "../../storage/carried";
import { isMarkedRiding, setRiding } from "../party";
import { ratingOf } from "../rating";
import { working } from "../work";
import { leadsTo, namedBearers } from "./bearers";
import { setDownWhere } from "./packs";

function requireInWorld(actor: unknown): asserts actor is Actor.Implementation {
  if (!(actor instanceof Actor)) throw new Refusal("refusal.noActor");
  if (!isInWorld(actor)) throw new Refusal("carry.gone", { name: actor.name });
}

/** Why `bearer` cannot take `passenger`. Null if it can. */
export function refusalToBear(bearer: Actor.Implementation, passenger: Actor.Implementation): Refusal | null {
  const names = { name: nameOf(passenger), bearer: nameOf(bearer) };
  if (bearer === passenger) return new Refusal("carry.self", names);
  if (!bearer.isOwner) return new Refusal("refusal.ownerOnly", { name: names.bearer });
  if (leadsTo(passenger.uuid, [bearer.uuid])) return new Refusal("carry.loop", names);
  if (isDead(bearer)) return new Refusal("carry.dead", names);
  return ratingOf(bearer) ? null : new Refusal("carry.unrated", names);
}

async function store(passenger: Actor.Implementation, bearers: string[]): Promise<void> {
  // Only a GM can take a name off the party's list of riders, so a player's record must outrank it.
  const isNeeded = bearers.length > 0 || (isMarkedRiding(passenger) && !game.user.isGM);
  const stored = namedBearers(passenger);
  if (isNeeded ? String(stored) !== String(bearers) : stored) {
    const change = isNeeded ? carriedFlag.change({ passenger: passenger.uuid, bearers }) : removal(carriedFlag.path);
    await update(passenger, change);
    if (String(namedBearers(passenger) ?? []) !== String(bearers)) {
      throw new Refusal("refusal.cancelled", { name: nameOf(passenger) });
    }
  }
  if (game.user.isGM) await setRiding(passenger, false);
}

function checkedBearers(passenger: Actor.Implementation, bearers: Iterable<Actor.Implementation>): string[] {
  requireInWorld(passenger);
  if (!(Symbol.iterator in Object(bearers)) || typeof bearers === "string") throw new Refusal("carry.notAList");
  requireOwner(passenger);
  if (carriedFlag.isNewer(passenger)) throw new Refusal("refusal.newer", { name: nameOf(passenger) });
  return [...new Set(bearers)].map((bearer) => {
    requireInWorld(bearer);
    const refusal = refusalToBear(bearer, passenger);
    if (refusal) throw refusal;
    return bearer.uuid;
  });
}

/** Puts a passenger on one bearer or several, in place of any others. With none, puts them down. */
export async function carry(passenger: Actor.Implementation, bearers: Iterable<Actor.Implementation>): Promise<void> {
  await working(store(passenger, checkedBearers(passenger, bearers)));
}

/** Carries the body alone: its gear is set down first. */
export async function lift(passenger: Actor.Implementation, bearers: readonly Actor.Implementation[]): Promise<void> {
  if (checkedBearers(passenger, bearers).length === 0) throw new Refusal("carry.noBearer");
  await setDownWhere([passenger], () => true);
  await carry(passenger, bearers);
}

/** On a mount that has no sheet, and so no load. */
export async function markRiding(actor: Actor.Implementation): Promise<void> {
  await setRiding(actor, true);
  if (namedBearers(actor)) await update(actor, removal(carriedFlag.path));
}
