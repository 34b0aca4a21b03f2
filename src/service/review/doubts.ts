/** The doubts that the GM has not yet answered: one actor's, and the world's. */
import type { OtherLanguage } from "../../catalog/languages";
import { type Scope, scopeOf } from "../../catalog/name-list";
import { nameKey } from "../../catalog/names";
import { signsOfPounds } from "../../catalog/pounds";
import { nameOf } from "../../foundry/actors";
import { host } from "../../hosts";
import type { Rating, Rulebook } from "../../rules/assess";
import { type Doubt, doubtsIn } from "../../rules/gear/doubts";
import type { Thing } from "../../rules/gear/things";
import type { Phrase } from "../../rules/phrase";
import { remembered } from "../../rules/remembered";
import type { CarrierLimits } from "../../rules/rulesets/ruleset";
import { carrierFlag } from "../../storage/carrier";
import { reviewSetting } from "../../storage/review";
import { ratingOf } from "../rating";
import { travellers } from "../rating/party";
import { carrierOf, trackedActors } from "../rating/tracking";
import { gearRules } from "../settings/house-rules";
import { type Beast, presetFor } from "./beasts";
import { languageOfGear } from "./language";

/** The same for all things of one name that are doubted for one reason. It is stored, so it must not change. */
const keyOf = remembered(({ about, thing, text }: Doubt): string =>
  [about === "reading" ? text.key : about, nameKey(thing.name)].join(":"),
);

const asSet = remembered((keys: readonly string[]) => new Set(keys));

const isOpen = (key: string): boolean => !asSet(reviewSetting.get().accepted).has(key);

const allIn = remembered(doubtsIn);

const openIn = (rating: Rating): Doubt[] => allIn(rating).filter((doubt) => isOpen(keyOf(doubt)));

/** What is in doubt about each thing, by its id. */
export function doubtsOf(rating: Rating): ReadonlyMap<string, readonly Phrase[]> {
  const texts = new Map<string, Phrase[]>();
  for (const { thing, text } of openIn(rating)) texts.set(thing.id, [...(texts.get(thing.id) ?? []), text]);
  return texts;
}

export interface Case {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
  readonly doubt: Doubt;
}

/** One doubt about everything of one name. */
export interface GearQuestion {
  readonly key: string;
  readonly cases: readonly [Case, ...Case[]];
}

/** Mounts and carts of one name that go by Strength, though the host has limits for them. */
export interface CarrierQuestion {
  readonly key: string;
  readonly actors: readonly [Actor.Implementation, ...Actor.Implementation[]];
  readonly limits: CarrierLimits;
}

/** Beasts or vehicles of one name that are kept as items. */
export interface BeastQuestion {
  readonly key: string;
  readonly beasts: readonly [Beast, ...Beast[]];
}

export interface Review {
  readonly rulebook: Rulebook;
  readonly ratings: ReadonlyMap<Actor.Implementation, Rating>;
  readonly beasts: readonly BeastQuestion[];
  readonly gear: readonly GearQuestion[];
  readonly carriers: readonly CarrierQuestion[];
  readonly pounds: readonly Thing[];
}

function gearQuestions(rated: ReadonlyMap<Actor.Implementation, Rating>): GearQuestion[] {
  const byKey = new Map<string, [Case, ...Case[]]>();
  for (const [actor, rating] of rated) {
    for (const doubt of openIn(rating)) {
      const [key, one] = [keyOf(doubt), { actor, rating, doubt }];
      if (!byKey.get(key)?.push(one)) byKey.set(key, [one]);
    }
  }
  return [...byKey].map(([key, cases]) => ({ key, cases }));
}

export function scopeOn(actor: Actor.Implementation, { id }: Thing): Scope {
  const item = actor.items.get(id);
  const read = item && host().inventory.read(item);
  return read ? scopeOf(read) : "weighed";
}

const nameKeyOf = remembered(({ name }: Thing) => nameKey(name));

/** Everybody whom an answer may change. The name list also reaches a like thing that is in no doubt where it is. */
export function holdersOf({ cases }: GearQuestion, { ratings }: Review): Actor.Implementation[] {
  const { about, thing } = cases[0].doubt;
  const asked = cases.map(({ actor }) => actor);
  if (about === "overfull") return asked;
  const scopes = new Set(cases.map(({ actor, doubt }) => scopeOn(actor, doubt.thing)));
  const others = [...ratings].filter(([actor, { bearer }]) =>
    bearer.things.some((other) => nameKeyOf(other) === nameKeyOf(thing) && scopes.has(scopeOn(actor, other))),
  );
  return [...asked, ...others.map(([actor]) => actor)];
}

function beastQuestions(rated: ReadonlyMap<Actor.Implementation, Rating>): BeastQuestion[] {
  const byKey = new Map<string, [Beast, ...Beast[]]>();
  for (const [actor, { bearer }] of rated) {
    // A carrier keeps the item that it was made from.
    for (const thing of bearer.carrier ? [] : bearer.things) {
      const preset = presetFor(thing);
      const key = preset && `beast:${nameKeyOf(thing)}`;
      if (!key || !isOpen(key)) continue;
      if (!byKey.get(key)?.push({ actor, thing, preset })) byKey.set(key, [{ actor, thing, preset }]);
    }
  }
  return [...byKey].map(([key, beasts]) => ({ key, beasts }));
}

export const languageKey = (id: OtherLanguage): string => `language:${id}`;

export async function languageInDoubt(): Promise<OtherLanguage | undefined> {
  const id = await languageOfGear();
  return id && isOpen(languageKey(id)) ? id : undefined;
}

function carrierQuestions(): CarrierQuestion[] {
  const byKey = new Map<string, CarrierQuestion>();
  for (const actor of new Set([...travellers(), ...trackedActors()])) {
    const limits = carrierOf(actor) || carrierFlag.isNewer(actor) ? null : host().carrierLimits?.(actor);
    const key = limits && `carrier:${nameKey(nameOf(actor))}:${limits.half}`;
    if (key && isOpen(key)) byKey.set(key, { key, limits, actors: [actor, ...(byKey.get(key)?.actors ?? [])] });
  }
  return [...byKey.values()];
}

/** This is asked as a GM logs in, and a few characters' gear tells as much as a hundred's. */
const MOST_SAMPLED = 20;

/** What makes the world look to be in pounds, until the GM has said. */
export function poundsUnder(rulebook: Rulebook): Thing[] {
  if (!host().inventory.weighsInCn || reviewSetting.get().poundsAsked || gearRules().weightsInPounds) return [];
  const sample = travellers().slice(0, MOST_SAMPLED);
  return signsOfPounds(sample.flatMap((actor) => ratingOf(actor, rulebook)?.bearer.things ?? []));
}

/** Of the party, and of any `others`. */
export function reviewUnder(rulebook: Rulebook, others: readonly Actor.Implementation[] = []): Review {
  const ratings = new Map<Actor.Implementation, Rating>();
  for (const actor of new Set([...travellers(), ...others])) {
    const rating = ratingOf(actor, rulebook);
    if (rating) ratings.set(actor, rating);
  }
  return {
    rulebook,
    ratings,
    gear: gearQuestions(ratings),
    beasts: beastQuestions(ratings),
    carriers: carrierQuestions(),
    pounds: poundsUnder(rulebook),
  };
}

export const countIn = ({ gear, beasts, carriers, pounds }: Review): number =>
  gear.length + beasts.length + carriers.length + Math.min(1, pounds.length);
