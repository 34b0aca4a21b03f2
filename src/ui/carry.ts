/** Rides… and Carried by…, which the party window and the ledger both offer to an actor's owner. */
import { actorAt, nameOf } from "../foundry/actors";
import { Refusal, requireOwner } from "../foundry/notify";
import { factsText, t } from "../foundry/text";
import { checkboxField, choiceField, type Field } from "../rules/fields";
import { assess, type Rating, ratingOrNull } from "../rules/load/assess";
import { passengerLine } from "../rules/travel/passengers";
import { carry, carryRefusal, carryWithoutGear, markRiding } from "../service/party";
import { belongingsOf, ratingOf } from "../service/rating";
import { isRiding, travellers } from "../service/rating/party";
import { asPassenger, bearersOf, namedBearers } from "../service/rating/passengers";
import { carriedText, stateText } from "../service/rating/text";
import { carrierOf } from "../service/rating/tracking";
import { expeditionSetting } from "../service/settings";
import { actorChoices } from "./actor-choices";
import { ask } from "./ask";

/** One who could take the passenger, and how laden they are already. */
interface Choice {
  readonly uuid: string;
  readonly name: string;
  readonly state: string;
}

/** The tier that bearing the whole of a passenger would bring. False if it would be the same. */
function outlookText(rating: Rating, passenger: Actor.Implementation): string | false {
  const { input: bearer, rules } = rating;
  const line = passengerLine({ ...asPassenger(passenger, rules, belongingsOf), bearers: 1 }, rules, bearer.carrier);
  const others = bearer.passengers.filter((other) => other.passenger !== passenger.uuid);
  const then = ratingOrNull(assess({ ...bearer, passengers: [...others, line] }, rating));
  return (
    then !== null && then.tier !== rating.tier && t("carry.alone", { name: nameOf(passenger), state: stateText(then) })
  );
}

function bearerChoices(passenger: Actor.Implementation, actors: readonly Actor.Implementation[]): Choice[] {
  return [...new Set([...bearersOf(passenger), ...actors])].flatMap((bearer) => {
    const rating = !carryRefusal(bearer, passenger) && ratingOf(bearer);
    if (!rating) return [];
    const state = factsText([stateText(rating), carriedText(rating), outlookText(rating, passenger)]);
    return { uuid: bearer.uuid, name: nameOf(bearer), state };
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
    ...Object.fromEntries(
      bearerChoices(rider, mounts()).map(({ uuid, name, state }) => [uuid, factsText([name, state])]),
    ),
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
  const choices = bearerChoices(
    passenger,
    travellers().filter((actor) => !isRiding(actor)),
  );
  if (choices.length === 0) throw new Refusal("carry.nobody", { name });
  const fields: Record<string, Field<boolean>> = {
    ...Object.fromEntries(
      choices.map(({ uuid, name: label, state: hint }, at) => [
        `bearer${at}`,
        checkboxField({ label, hint }, present.includes(uuid)),
      ]),
    ),
    shed: checkboxField({ label: t("carry.shed", { name }), hint: t("carry.shedHint") }, false),
  };
  await ask({ title: t("carry.carriedTitle", { name }), confirm: t("options.save"), fields }, (ticked) => {
    const bearers = choices.flatMap(({ uuid }, at) => (ticked[`bearer${at}`] ? bearerAt(uuid) : []));
    return (ticked.shed ? carryWithoutGear : carry)(passenger, bearers);
  });
}

export const CARRY_ACTIONS = {
  rides: askRides,
  carriedBy: askCarriedBy,
  putDown: (passenger: Actor.Implementation): Promise<void> => carry(passenger, []),
};

/** Those that this user is offered. Whoever is carried can be put down even while travel is switched off. */
export function carryActions(actor: Actor.Implementation): (keyof typeof CARRY_ACTIONS)[] {
  if (!actor.isOwner) return [];
  const isCarried = isRiding(actor) || Boolean(namedBearers(actor)?.length);
  return [
    ...(expeditionSetting.get() ? (["rides", "carriedBy"] as const) : []),
    ...(isCarried ? (["putDown"] as const) : []),
  ];
}
