/** The doubts that the GM has not yet answered: one actor's, and the party's. */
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
import { reviewSetting } from "../../storage/review";
import { travellers } from "../party";
import { ratingOf } from "../rating";
import { carrierOf, trackedActors } from "../rating/tracking";
import { gearRules } from "../settings/house-rules";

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

export interface Review {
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

function carrierQuestions(): CarrierQuestion[] {
  const byKey = new Map<string, CarrierQuestion>();
  for (const actor of new Set([...travellers(), ...trackedActors()])) {
    const limits = carrierOf(actor) ? null : host().carrierLimits?.(actor);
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

export function reviewUnder(rulebook: Rulebook): Review {
  const rated = new Map<Actor.Implementation, Rating>();
  for (const actor of travellers()) {
    const rating = ratingOf(actor, rulebook);
    if (rating) rated.set(actor, rating);
  }
  return { gear: gearQuestions(rated), carriers: carrierQuestions(), pounds: poundsUnder(rulebook) };
}

export const countIn = ({ gear, carriers, pounds }: Review): number =>
  gear.length + carriers.length + Math.min(1, pounds.length);
