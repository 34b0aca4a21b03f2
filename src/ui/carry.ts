/** Rides… and Carried by…, which the party window and the ledger both offer to an actor's owner. */
import { actorAt, nameOf } from "../foundry/actors";
import { Refusal, requireOwner } from "../foundry/notify";
import { factsText, t } from "../foundry/text";
import { checkboxField, choiceField, type Field } from "../rules/fields";
import { isRiding, travellers } from "../service/party";
import { ratingOf } from "../service/rating";
import { loadText, stateText } from "../service/rating/describe";
import { carrierOf } from "../service/rating/tracking";
import { bearersOf } from "../service/travel/bearers";
import { carry, lift, markRiding, refusalToBear } from "../service/travel/carry";
import { actorChoices } from "./actor-choices";
import { ask } from "./ask";

/** Of those who could take the passenger, by UUID: the name, and what they bear already. */
function bearerChoices(passenger: Actor.Implementation, actors: readonly Actor.Implementation[]): [string, string][] {
  return [...new Set([...bearersOf(passenger), ...actors])].flatMap((bearer): [string, string][] => {
    const rating = !refusalToBear(bearer, passenger) && ratingOf(bearer);
    return rating ? [[bearer.uuid, factsText([nameOf(bearer), stateText(rating), loadText(rating.load, rating)])]] : [];
  });
}

function bearerAt(uuid: string): Actor.Implementation {
  const bearer = actorAt(uuid);
  if (!bearer) throw new Refusal("carry.chosenGone");
  return bearer;
}

function mounts(): Actor.Implementation[] {
  const inView = Object.keys(actorChoices()).flatMap((uuid) => actorAt(uuid) ?? []);
  return [...travellers(), ...inView].filter(carrierOf);
}

export async function askRides(rider: Actor.Implementation): Promise<void> {
  requireOwner(rider);
  const choices: Record<string, string> = {
    none: t("carry.onFoot"),
    ...Object.fromEntries(bearerChoices(rider, mounts())),
    ...(game.user.isGM && { unnamed: t("carry.unnamed") }),
  };
  const present = bearersOf(rider)[0]?.uuid ?? (isRiding(rider) && game.user.isGM ? "unnamed" : null);
  const wording = { label: t("carry.mount"), hint: t("carry.mountHint") };
  const fields = {
    mount: choiceField(wording, choices, present && present in choices ? present : (Object.keys(choices)[1] ?? "none")),
  };
  const title = t("carry.ridesTitle", { name: nameOf(rider) });
  await ask({ title, confirm: t("options.save"), fields }, ({ mount }) =>
    mount === "unnamed" ? markRiding(rider) : carry(rider, mount === "none" ? [] : [bearerAt(mount)]),
  );
}

export async function askCarriedBy(passenger: Actor.Implementation): Promise<void> {
  requireOwner(passenger);
  const name = nameOf(passenger);
  const present = bearersOf(passenger).map(({ uuid }) => uuid);
  const choices = bearerChoices(passenger, travellers());
  if (choices.length === 0) throw new Refusal("carry.nobody", { name });
  const fields: Record<string, Field<boolean>> = {
    ...Object.fromEntries(
      choices.map(([uuid, label], at) => [`bearer${at}`, checkboxField({ label }, present.includes(uuid))]),
    ),
    shed: checkboxField({ label: t("carry.shed", { name }), hint: t("carry.shedHint") }, false),
  };
  await ask({ title: t("carry.carriedTitle", { name }), confirm: t("options.save"), fields }, (ticked) => {
    const bearers = choices.flatMap(([uuid], at) => (ticked[`bearer${at}`] ? bearerAt(uuid) : []));
    return (ticked.shed ? lift : carry)(passenger, bearers);
  });
}
