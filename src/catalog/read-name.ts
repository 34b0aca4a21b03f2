import { memoize } from "../rules/memoize";
import type { Entry } from "./entries";
import { ENGLISH, englishKey, type Grammar } from "./grammar";
import type { HostItem } from "./host-item";
import { isFalseFriend, type MatchHints, matchCountsAs, matchName, matchWholeName } from "./match";
import { isKnownMagicItem, type ParsedName, parseName, prepositionIndex, soundsMagic } from "./parse-name";
import { readWeight } from "./stored-values";

/** What an item's names say of it. */
export interface NameReading {
  readonly entry: Entry | undefined;
  readonly label: ParsedName;
  readonly magic: boolean;
  /** The entry comes from the host's identifier. */
  readonly byIdentifier: boolean;
  /** The entry is the weapon that it says it counts as. */
  readonly countsAs?: boolean;
}

/** All of an item that its name's meaning depends on. */
type NameFields = Pick<HostItem, "name" | "identifier" | "originalName" | "category" | "magic" | "unidentified"> &
  Pick<MatchHints, "lightWeapon">;

/** In cn: what a hand axe weighs on dnd5e and in B/X. Less may be a battle axe's weight in pounds. */
const SMALL_WEAPON = { least: 20, most: 30, damage: 6 };
/** In cn. */
const BATTLE_AXE_CN = 50;

function isLightWeapon(item: HostItem): boolean {
  if (item.category !== "weapon" || item.twoHanded) return false;
  const cn = readWeight(item).value?.valueOf() ?? 0;
  if (item.damage && item.damage <= SMALL_WEAPON.damage && cn < BATTLE_AXE_CN) return true;
  return cn >= SMALL_WEAPON.least && cn <= SMALL_WEAPON.most;
}

const hasPreposition = ({ noun, grammar }: ParsedName): boolean => prepositionIndex(noun, grammar) < noun.length;

/** The world's language wins, unless it knows only a part of a name that English knows whole. */
function matchInEitherLanguage(
  own: ParsedName,
  english: ParsedName,
  hints: MatchHints,
): { entry: Entry | undefined; label: ParsedName } {
  const entry = matchName(own, hints);
  if (own === english || matchWholeName(own, hints) || isFalseFriend(own)) return { entry, label: own };
  // A preposition tells the language: German would see a ring in "Bag of Devouring", and English a
  // lance in "Fer de lance".
  if (hasPreposition(english) && !hasPreposition(own)) return { entry: matchName(english, hints), label: english };
  const surelyOwn = entry !== undefined || (hasPreposition(own) && !hasPreposition(english));
  const fallback = surelyOwn && !matchWholeName(english, hints) ? undefined : matchName(english, hints);
  return fallback ? { entry: fallback, label: english } : { entry, label: own };
}

/** A translation may have lost a measure, or put a count in words that the world's language does not have. */
function withMeasuresOf(label: ParsedName, known: ParsedName, name: string): ParsedName {
  const { count, countIsSure } = label.count === null && name.match(/\d+/g)?.includes(`${known.count}`) ? known : label;
  const { days, inWeeks } = label.days === null && count === null ? known : label;
  const [feet, pints] = [label.feet ?? known.feet, label.pints ?? known.pints];
  return { ...label, count, countIsSure, days, inWeeks, feet, pints, plural: label.plural || known.plural };
}

/** In this order: what it says it counts as, the host's identifier, its name before translation, its name now. */
function readNameUncached(item: NameFields, grammar: Grammar): NameReading {
  const { name, category } = item;
  const [own, english] = [parseName(name, grammar), parseName(name)];
  // One made from the present name says the same with the commas and brackets lost.
  const [identifier, original] = [item.identifier, item.originalName].map((other) =>
    other && englishKey(other) !== englishKey(name) ? parseName(other) : undefined,
  );
  const labels = [...new Set([own, english, original ?? own])];
  const magic = !item.unidentified && (labels.some(isKnownMagicItem) || (item.magic ?? labels.some(soundsMagic)));
  const hints = { category, magic, lightWeapon: item.lightWeapon };
  const present = matchInEitherLanguage(own, english, hints);
  const standIn = (unsaid: boolean): NameReading | undefined => {
    const entry = labels.map((label) => matchCountsAs(label, hints, unsaid)).find(Boolean);
    return entry && { entry, label: present.label, magic, byIdentifier: false, countsAs: true };
  };
  const said = category === "weapon" || !category ? standIn(false) : undefined;
  if (said) return said;

  for (const known of [identifier, original]) {
    const entry = known && matchName(known, hints);
    if (!entry) continue;
    // Babele's record outlives a renaming, which shows only where the world's language knows the new name.
    const renamed = known === original && grammar !== ENGLISH && present.entry && present.entry.kind !== entry.kind;
    if (!renamed)
      return { entry, label: withMeasuresOf(present.label, known, name), magic, byIdentifier: known === identifier };
  }
  const bracketed = category === "weapon" && !present.entry ? standIn(true) : undefined;
  return bracketed ?? { ...present, magic, byIdentifier: false };
}

/** Many items share a name, and matching one is slow. */
const cacheFor = memoize((_label: ParsedName) => new Map<string, NameReading>());

export function readName(item: HostItem, grammar: Grammar): NameReading {
  const { name, identifier, originalName, category, magic, unidentified } = item;
  const named = { name, identifier, originalName, category, magic, unidentified, lightWeapon: isLightWeapon(item) };
  const [cache, key] = [cacheFor(parseName(name, grammar)), JSON.stringify(named)];
  const reading = cache.get(key) ?? readNameUncached(named, grammar);
  cache.set(key, reading);
  return reading;
}
