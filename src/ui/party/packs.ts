/** The "Set down all packs" and "Recover all" buttons. */

import { notify, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { isDead } from "../../hosts";
import { isFar, isPack, looseThings, pickUpWhere, setDownWhere, thingsOnGround } from "../../service/party/packs";
import { travellers } from "../../service/rating/party";
import { currentParty } from "../../service/rating/roster";
import { nameOf } from "../../service/rating/secrets";
import { carrierOf, isTracked } from "../../service/rating/tracking";
import { confirm } from "../common/confirm";

export type Scope = "party" | "selected";

/** The living actors in the scope that this user owns. */
export function actorsInScope(scope: Scope): Actor.Implementation[] {
  const selected = (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) => (actor && isTracked(actor) ? actor : []));
  if (scope === "selected" && selected.length === 0) throw new Refusal("packs.noneSelected");
  return [...new Set(scope === "party" ? travellers(currentParty()) : selected)].filter(
    (actor) => actor.isOwner && !isDead(actor),
  );
}

/** A mule keeps its load unless its token is selected. */
export async function setDownPacks(scope: Scope): Promise<void> {
  const wearsPack = (actor: Actor.Implementation) => looseThings(actor).some(({ thing }) => isPack(thing));
  const actors = actorsInScope(scope).filter(
    (actor) => wearsPack(actor) && (scope === "selected" || !carrierOf(actor)),
  );
  if (actors.length === 0) throw new Refusal("packs.noPacks");
  await setDownWhere(actors, isPack);
  notify("info", t("packs.wereSetDown", { names: actors.map(nameOf) }));
}

/** What lies in another scene comes too, if the user says so. */
export async function recoverAll(actors: readonly Actor.Implementation[]): Promise<void> {
  const lying = actors.flatMap((actor) =>
    thingsOnGround(actor).map((place) => ({ actor, place, far: isFar(actor, place) })),
  );
  if (lying.length === 0) throw new Refusal("packs.nothingDown");
  const things = lying.flatMap(({ place, far }) => (far ? place.thing.name : []));
  const question = { title: t("packs.recover"), yes: t("packs.fetchFar"), no: t("packs.leaveFar") };
  const fetches = things.length === 0 || (await confirm({ ...question, question: t("packs.far", { things }) }));
  if (fetches === null) return;
  await pickUpWhere(actors, (actor, place) => fetches || !isFar(actor, place));
  const names = [...new Set(lying.flatMap(({ actor, far }) => (fetches || !far ? nameOf(actor) : [])))];
  if (names.length > 0) notify("info", t("packs.wereRecovered", { names }));
}
