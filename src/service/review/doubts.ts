/** Collects the questions for Review gear that the GM has not yet answered. */

import { entryById } from "../../catalog/entries";
import type { OtherLanguage } from "../../catalog/languages";
import { type RuleScope, ruleScopeOf } from "../../catalog/name-list";
import { nameKey } from "../../catalog/parse-name";
import { host } from "../../hosts";
import type { Thing } from "../../rules/gear/things";
import { addToGroup } from "../../rules/grouping";
import type { Rating, Rulebook } from "../../rules/load/assess";
import { type Doubt, doubtsIn } from "../../rules/load/doubts";
import type { CarrierLimits } from "../../rules/load/tiers";
import { memoize } from "../../rules/memoize";
import type { Phrase } from "../../rules/phrase";
import { type CarrierKind, isCarrierKind } from "../../rules/travel/hirelings";
import { carrierFlag } from "../../storage/actor-flags";
import { reviewSetting } from "../../storage/settings";
import { ratingOf } from "../rating";
import { allTravellers } from "../rating/party";
import { nameOf } from "../rating/secrets";
import { carrierOf, trackedActors } from "../rating/tracking";
import { gearRules } from "../settings";
import { detectGearLanguage } from "./language";

/** The same for all things of one name that are doubted for one reason. It is stored, so it must not change. */
const doubtKey = memoize(({ about, thing, text }: Doubt): string =>
  [about === "reading" ? text.key : about, nameKey(thing.name)].join(":"),
);

const asSet = memoize((keys: readonly string[]) => new Set(keys));

const isUnanswered = (key: string): boolean => !asSet(reviewSetting.get().accepted).has(key);

const cachedDoubts = memoize(doubtsIn);

const unansweredDoubts = (rating: Rating): Doubt[] =>
  cachedDoubts(rating).filter((doubt) => isUnanswered(doubtKey(doubt)));

export function doubtsByThing(rating: Rating): ReadonlyMap<string, readonly Phrase[]> {
  const texts = new Map<string, Phrase[]>();
  for (const { thing, text } of unansweredDoubts(rating)) texts.set(thing.id, [...(texts.get(thing.id) ?? []), text]);
  return texts;
}

export interface DoubtCase {
  readonly actor: Actor.Implementation;
  readonly rating: Rating;
  readonly doubt: Doubt;
}

/** One doubt about everything of one name. */
export interface GearQuestion {
  readonly key: string;
  readonly cases: readonly [DoubtCase, ...DoubtCase[]];
}

/** Same-named mounts or carts that are rated by Strength, though the system has load limits for them. */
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
  const byKey = new Map<string, [DoubtCase, ...DoubtCase[]]>();
  for (const [actor, rating] of rated) {
    for (const doubt of unansweredDoubts(rating)) {
      const [key, one] = [doubtKey(doubt), { actor, rating, doubt }];
      addToGroup(byKey, key, one);
    }
  }
  return [...byKey].map(([key, cases]) => ({ key, cases }));
}

export function ruleScopeFor(actor: Actor.Implementation, { id }: Thing): RuleScope {
  const item = actor.items.get(id);
  const read = item && host().inventory.read(item);
  return read ? ruleScopeOf(read) : "weighed";
}

const nameKeyOf = memoize(({ name }: Thing) => nameKey(name));

/** Includes actors with a same-named item that is not in doubt, since a name-list rule applies to that too. */
export function actorsAffectedBy({ cases }: GearQuestion, { ratings }: Review): Actor.Implementation[] {
  const { about, thing } = cases[0].doubt;
  const asked = cases.map(({ actor }) => actor);
  if (about === "overfull") return asked;
  const scopes = new Set(cases.map(({ actor, doubt }) => ruleScopeFor(actor, doubt.thing)));
  const others = [...ratings].filter(([actor, { input }]) =>
    input.things.some((other) => nameKeyOf(other) === nameKeyOf(thing) && scopes.has(ruleScopeFor(actor, other))),
  );
  return [...asked, ...others.map(([actor]) => actor)];
}

/** A herd is more likely goods for sale than a baggage train. */
const MAX_BEASTS = 10;

/** No preset fits a dog, a hen or a boat. */
const carrierKindOf = ({ kind, entry, count }: Thing): CarrierKind | null =>
  kind === "transport" && count.gte(1) && count.lte(MAX_BEASTS) && entry && isCarrierKind(entry) ? entry : null;

export interface Beast {
  readonly actor: Actor.Implementation;
  readonly thing: Thing;
  readonly kind: CarrierKind;
}

function beastQuestions(rated: ReadonlyMap<Actor.Implementation, Rating>): BeastQuestion[] {
  const byKey = new Map<string, [Beast, ...Beast[]]>();
  for (const [actor, { input }] of rated) {
    // A carrier keeps the item that it was made from.
    for (const thing of input.carrier ? [] : input.things) {
      const kind = carrierKindOf(thing);
      const key = kind && `beast:${nameKeyOf(thing)}`;
      if (!key || !isUnanswered(key)) continue;
      addToGroup(byKey, key, { actor, thing, kind });
    }
  }
  return [...byKey].map(([key, beasts]) => ({ key, beasts }));
}

export const languageKey = (id: OtherLanguage): string => `language:${id}`;

export async function languageToOffer(): Promise<OtherLanguage | undefined> {
  const id = await detectGearLanguage();
  return id && isUnanswered(languageKey(id)) ? id : undefined;
}

function carrierQuestions(): CarrierQuestion[] {
  const byKey = new Map<string, CarrierQuestion>();
  for (const actor of new Set([...allTravellers(), ...trackedActors()])) {
    const limits = carrierOf(actor) || carrierFlag.isNewer(actor) ? null : host().carrierLimits?.(actor);
    const key = limits && `carrier:${nameKey(nameOf(actor))}:${limits.half}`;
    if (key && isUnanswered(key)) byKey.set(key, { key, limits, actors: [actor, ...(byKey.get(key)?.actors ?? [])] });
  }
  return [...byKey.values()];
}

/** In cn. Systems disagree widely about lighter things. */
const MIN_COMPARABLE_CN = 20;
/** A weight in pounds is about a tenth of the catalog's. Real cn weights are rarely below this ratio. */
const MAX_POUNDS_RATIO = 1 / 3;
const MIN_SHARE_IN_POUNDS = 2 / 3;
/** A suit of armour is evidence enough, and one odd dagger is not. */
const ENOUGH_EVIDENCE = { names: 3, cn: 300 };

/** The things whose weights suggest pounds, heaviest first. Empty unless most comparable things agree. */
function thingsSuggestingPounds(things: readonly Thing[]): Thing[] {
  const comparable = new Map<string, { thing: Thing; usual: number }>();
  for (const thing of things) {
    const { entry, basis, weighed, magic, cn, size, typedCn } = thing;
    const known = entryById(entry);
    const usual = known && !known.sundry ? known.cn.mul(size).valueOf() : 0;
    const isComparable = basis !== "entry" && weighed === "host" && !magic && !typedCn && cn.n > 0n;
    if (entry && isComparable && usual >= MIN_COMPARABLE_CN) comparable.set(`${entry} ${cn}`, { thing, usual });
  }
  const signs = [...comparable.values()].filter(({ thing, usual }) => thing.cn.valueOf() <= usual * MAX_POUNDS_RATIO);
  const isEnough = signs.length >= ENOUGH_EVIDENCE.names || signs.some(({ usual }) => usual >= ENOUGH_EVIDENCE.cn);
  if (!isEnough || signs.length < comparable.size * MIN_SHARE_IN_POUNDS) return [];
  return signs.sort((a, b) => b.usual - a.usual).map(({ thing }) => thing);
}

/** This runs at log-in, and a small sample is enough. */
const MAX_SAMPLED_ACTORS = 20;

/** Empty once the GM has answered. */
export function evidenceOfPounds(rulebook: Rulebook): Thing[] {
  if (!host().inventory.weighsInCn || reviewSetting.get().poundsAsked || gearRules().weightsInPounds) return [];
  const sample = allTravellers().slice(0, MAX_SAMPLED_ACTORS);
  return thingsSuggestingPounds(sample.flatMap((actor) => ratingOf(actor, rulebook)?.input.things ?? []));
}

/** Covers the party and `others`. */
export function buildReview(rulebook: Rulebook, others: readonly Actor.Implementation[] = []): Review {
  const ratings = new Map<Actor.Implementation, Rating>();
  for (const actor of new Set([...allTravellers(), ...others])) {
    const rating = ratingOf(actor, rulebook);
    if (rating) ratings.set(actor, rating);
  }
  return {
    rulebook,
    ratings,
    gear: gearQuestions(ratings),
    beasts: beastQuestions(ratings),
    carriers: carrierQuestions(),
    pounds: evidenceOfPounds(rulebook),
  };
}

export const questionCount = ({ gear, beasts, carriers, pounds }: Review): number =>
  gear.length + beasts.length + carriers.length + Math.min(1, pounds.length);
