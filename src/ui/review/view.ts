/** The rows of Review gear, in words. */
import type { OtherLanguage } from "../../catalog/languages";
import { nameOf } from "../../foundry/actors";
import { listText, say, sentencesText, t } from "../../foundry/text";
import type { Rulebook } from "../../rules/assess";
import { exact, sum } from "../../rules/exact";
import { type Phrase, phrase } from "../../rules/phrase";
import { CARRIER_PRESETS } from "../../rules/rulesets/carriers";
import { loadText } from "../../service/rating/text";
import { applyAnswer, forecastAnswer } from "../../service/review/answers";
import { makeCarriers } from "../../service/review/beasts";
import {
  type BeastQuestion,
  type CarrierQuestion,
  type GearQuestion,
  holdersOf,
  languageKey,
  type Review,
} from "../../service/review/doubts";
import { carrierFix, type Fix, fixesFor } from "../../service/review/fixes";

/** Each row's answers are tried on everybody who has the thing. */
const MOST_ROWS = 50;

export interface Row {
  readonly key: string;
  readonly name: string;
  readonly holders: string;
  readonly doubt: string;
  readonly note: string;
  /** A sentence for each answer that changes a tier. */
  readonly tierChanges: readonly string[];
  readonly buttons: readonly { readonly label: string; press(): Promise<void> }[];
  /** For a doubt that the GM may answer with any kind and value. */
  readonly question?: GearQuestion;
}

const namesOf = (actors: readonly Actor.Implementation[]): string => listText([...new Set(actors.map(nameOf))]);

/** The buttons for some answers, and what each would do to the tiers of `actors` and of whoever has passengers. */
function offer(fixes: readonly Fix[], actors: readonly Actor.Implementation[], { ratings, rulebook }: Review) {
  const concerned = [...ratings].filter(
    ([actor, { bearer }]) => actors.includes(actor) || bearer.passengers.length > 0,
  );
  const tierChanges = fixes.flatMap((fix) => {
    const forecast = forecastAnswer(fix, rulebook);
    const changes = concerned.flatMap(([actor, before]): Phrase | [] => {
      const { tier, band } = forecast.of(actor)?.rating ?? before;
      return tier === before.tier ? [] : phrase("review.becomes", { name: nameOf(actor), tier: band.label });
    });
    return changes.length > 0 ? t("review.would", { fix: fix.label, changes }) : [];
  });
  return { tierChanges, buttons: fixes.map((fix) => ({ label: say(fix.label), press: () => applyAnswer(fix) })) };
}

const loadIn = ({ cases }: GearQuestion) =>
  sum(cases.map(({ rating, doubt }) => rating.rules.price(doubt.thing).line.load));

function gearRow(question: GearQuestion, review: Review): Row {
  const { thing, text, about } = question.cases[0].doubt;
  const fixes = fixesFor(question, review.rulebook);
  const holders = holdersOf(question, review);
  const offered = offer(fixes, holders, review);
  const load = loadIn(question);
  return {
    key: question.key,
    name: thing.name,
    holders: namesOf(holders),
    doubt: say(text),
    note: sentencesText([
      about !== "overfull" && load.gt(0) && t("review.now", { load: loadText(load, review.rulebook) }),
      fixes.length > 0 && offered.tierChanges.length === 0 && t("review.noTier"),
    ]),
    ...offered,
    ...(about !== "overfull" && !thing.purse && { question }),
  };
}

const limitText = (cn: number, rulebook: Rulebook): string =>
  loadText(exact(cn).div(rulebook.rules.cnPerUnit), rulebook);

const carrierRow = (question: CarrierQuestion, review: Review): Row => ({
  key: question.key,
  name: nameOf(question.actors[0]),
  holders: "",
  doubt: t("doubt.ownLimits", { load: limitText(question.limits.half, review.rulebook) }),
  note: "",
  ...offer([carrierFix(question)], question.actors, review),
});

function beastRow({ key, beasts }: BeastQuestion, { rulebook }: Review): Row {
  const { thing, preset } = beasts[0];
  const load = limitText(CARRIER_PRESETS[preset].full, rulebook);
  return {
    key,
    name: thing.name,
    holders: namesOf(beasts.map(({ actor }) => actor)),
    doubt: t("doubt.beast"),
    note: t("review.asCarrier", { preset: phrase(`carrier.${preset}`), load }),
    tierChanges: [],
    buttons: [{ label: t("review.makeCarrier"), press: () => makeCarriers(beasts) }],
  };
}

function languageRow(id: OtherLanguage, review: Review): Row {
  const language = phrase(`language.${id}`);
  return {
    key: languageKey(id),
    name: t("review.language", { language }),
    holders: "",
    doubt: t("doubt.language", { language }),
    note: "",
    ...offer([{ label: phrase("review.read", { language }), language: id }], [...review.ratings.keys()], review),
  };
}

/** The language is first, since it may settle the rest. Then come those that matter most. */
export function rowsOf(review: Review, language: OtherLanguage | undefined): { rows: Row[]; more: number } {
  const heaviest = review.gear
    .map((question) => ({ question, load: loadIn(question) }))
    .sort((a, b) => b.load.compare(a.load))
    .slice(0, MOST_ROWS);
  const changesTier = (row: Row) => Number(row.tierChanges.length > 0);
  const rows = [
    ...(language ? [languageRow(language, review)] : []),
    ...review.carriers.map((question) => carrierRow(question, review)),
    ...review.beasts.map((question) => beastRow(question, review)),
    ...heaviest.map(({ question }) => gearRow(question, review)).sort((a, b) => changesTier(b) - changesTier(a)),
  ];
  return { rows, more: review.gear.length - heaviest.length };
}
