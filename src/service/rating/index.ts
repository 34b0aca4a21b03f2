import { hasStatus } from "../../foundry/actors";
import { messageOf } from "../../foundry/notify";
import { host, needsMapping } from "../../hosts";
import { readBelongings } from "../../hosts/belongings";
import { type Fatigue, NO_FATIGUE } from "../../rules/fatigue";
import type { Belongings } from "../../rules/gear/things";
import { assess, MAX_ITEMS, type Rating, type Rulebook, ratingOrNull, type Unrated } from "../../rules/load/assess";
import { type LoadInput, sameLoadInput } from "../../rules/load/ruleset";
import { phrase } from "../../rules/phrase";
import { rulebookOf } from "../../rules/rulesets/list";
import { type ActorRecords, readActorRecords } from "../../storage/actor-flags";
import { gearRules, houseRules, rulesetSetting } from "../settings";
import { gearGrammar, nameList } from "../settings/gear-language";
import { rulesetById } from "../settings/ruleset-list";
import { systemRuleIn } from "../settings/system-rule";
import { abilitiesOf } from "./abilities";
import { bearerFault, passengerLines } from "./passengers";
import { statusId } from "./statuses";
import { isTracked } from "./tracking";

/** Null while the ruleset is `off`, or the game system has no mapping yet. */
export function currentRulebook(): Rulebook | null {
  const ruleset = rulesetById(rulesetSetting.get());
  return ruleset && !needsMapping() ? rulebookOf(ruleset, houseRules()) : null;
}

/** The game system's own rule reads things differently from every other ruleset. */
export function belongingsUnder(
  rulebook: Rulebook | null,
  actor: Actor.Implementation,
  items: Pick<ReadonlyMap<string, Item.Implementation>, "get" | "has"> & {
    values(): Iterable<Item.Implementation>;
  } = actor.items,
  names = nameList(),
): Belongings {
  const belongings = readBelongings(actor, host().inventory, names, gearRules(), items);
  const rule = systemRuleIn(rulebook);
  return rule ? { ...belongings, things: rule.read(belongings.things, items) } : belongings;
}

export const belongingsOf = (actor: Actor.Implementation): Belongings => belongingsUnder(currentRulebook(), actor);

function loadInputOf({ actor, carrier, fatigue }: ActorRecords, rulebook: Rulebook): LoadInput {
  const { inventory, ownScheme } = host();
  const { things, spells } = belongingsUnder(rulebook, actor);
  const bySystem = systemRuleIn(rulebook)?.inputFor(actor, things);
  return {
    things,
    spells,
    carrier: carrier.value,
    ...abilitiesOf(actor, things, carrier.value !== null),
    systemLimits: null,
    systemSpeeds: null,
    hostSlows: ownScheme?.isOn(actor) ?? false,
    tracksEquipped: inventory.paths.equipped !== null,
    staggered: hasStatus(actor, statusId("staggered")),
    fatigue: fatigue ?? NO_FATIGUE,
    ...bySystem,
    passengers: passengerLines(actor, rulebook.rules, belongingsOf, bySystem?.systemLimits ? null : carrier.value),
  };
}

const lastAssessed = new WeakMap<Actor.Implementation, Rating>();

/** Cached because the service, the sheet and every open window ask after each edit, and most edits change no load. */
function assessCached(actor: Actor.Implementation, input: LoadInput, rulebook: Rulebook): Rating | Unrated {
  const last = lastAssessed.get(actor);
  if (last?.ruleset === rulebook.ruleset && last.rules === rulebook.rules && sameLoadInput(last.input, input))
    return last;
  const rating = assess(input, rulebook);
  if (!("unrated" in rating)) lastAssessed.set(actor, rating);
  return rating;
}

function asOnSheet(actor: Actor.Implementation, rating: Rating | Unrated): Rating | Unrated {
  if ("unrated" in rating) return rating;
  const penalties = systemRuleIn(rating)?.asOnSheet(actor, rating.penalties) ?? rating.penalties;
  return penalties === rating.penalties ? rating : { ...rating, penalties };
}

/** Like `rate`, but does not catch errors from the game system or another module. */
export function rateRecords(records: ActorRecords, rulebook = currentRulebook()): Rating | Unrated | null {
  const { actor } = records;
  if (!rulebook || !isTracked(actor)) return null;
  if (!gearGrammar()) return { unrated: phrase("language.notLoaded") };
  if (records.newer) return { unrated: phrase("unrated.newer") };
  if (records.carrier.fault) return { unrated: phrase("unrated.carrier") };
  if (actor.items.size > MAX_ITEMS) return { unrated: phrase("unrated.items", { most: MAX_ITEMS }) };
  const rating = asOnSheet(actor, assessCached(actor, loadInputOf(records, rulebook), rulebook));
  const faults = [bearerFault(actor) ?? [], records.fatigue ? [] : phrase("warning.fatigueDamaged")].flat();
  return "unrated" in rating || faults.length === 0 ? rating : { ...rating, warnings: [...rating.warnings, ...faults] };
}

/** Null for an actor that is not tracked. Give `rulebook` to see what another ruleset would do. */
export function rate(actor: Actor.Implementation, rulebook = currentRulebook()): Rating | Unrated | null {
  try {
    return rateRecords(readActorRecords(actor), rulebook);
  } catch (error) {
    // The rest of the party must still march, share and be listed.
    return { unrated: phrase("unrated.failed", { fault: messageOf(error) }) };
  }
}

/** Null for an actor that is not tracked or not rated. */
export function ratingOf(actor: Actor.Implementation, rulebook = currentRulebook()): Rating | null {
  return ratingOrNull(rate(actor, rulebook));
}

export function ratingWithFatigue(rating: Rating, fatigue: Fatigue): Rating | null {
  return ratingOrNull(assess({ ...rating.input, fatigue }, rating));
}
