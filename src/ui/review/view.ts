import { nameOf } from "../../foundry/actors";
import { listText, say, sentencesText, t } from "../../foundry/text";
import type { Rulebook } from "../../rules/assess";
import { sum } from "../../rules/exact";
import type { Thing } from "../../rules/gear/things";
import { type Phrase, phrase } from "../../rules/phrase";
import { CN_PER_POUND } from "../../rules/rulesets/house-rules";
import { loadText } from "../../service/rating/describe";
import type { CarrierQuestion, GearQuestion, Review } from "../../service/review/doubts";
import { carrierFix, type Fix, fixesFor } from "../../service/review/fixes";

/** Each row's answers are tried on everybody who has the thing. */
const MOST_ROWS = 50;
const MOST_EXAMPLES = 3;

export interface Row {
  readonly key: string;
  readonly name: string;
  readonly holders: string;
  readonly doubt: string;
  readonly matters: string;
  readonly changesTier: boolean;
  readonly fixes: readonly Fix[];
  /** For a doubt that the GM may answer with any kind and value. */
  readonly question: GearQuestion | null;
}

/** The first answer that would change somebody's tier, and whose. */
function tierNews(fixes: readonly Fix[]): string | null {
  for (const { label, foresee } of fixes) {
    const changes = foresee().flatMap(({ actor, before, after }): Phrase | [] =>
      after && after.tier !== before?.tier
        ? phrase("review.becomes", { name: nameOf(actor), tier: after.band.label })
        : [],
    );
    if (changes.length > 0) return t("review.would", { fix: label, changes });
  }
  return null;
}

const loadIn = ({ cases }: GearQuestion) =>
  sum(cases.map(({ rating, doubt }) => rating.rules.price(doubt.thing).line.load));

function gearRow(question: GearQuestion, rulebook: Rulebook): Row {
  const { key, cases } = question;
  const { thing, text, about } = cases[0].doubt;
  const fixes = fixesFor(question, rulebook);
  const news = tierNews(fixes);
  const load = loadIn(question);
  return {
    key,
    name: thing.name,
    holders: listText([...new Set(cases.map(({ actor }) => nameOf(actor)))]),
    doubt: say(text),
    matters: sentencesText([
      about !== "overfull" && load.gt(0) && t("review.now", { load: loadText(load, rulebook) }),
      news ?? (fixes.length > 0 && t("review.noTier")),
    ]),
    changesTier: news !== null,
    fixes,
    question: about === "overfull" || thing.purse ? null : question,
  };
}

function carrierRow(question: CarrierQuestion, rulebook: Rulebook): Row {
  const fixes = [carrierFix(question, rulebook)];
  return {
    key: question.key,
    name: nameOf(question.actors[0]),
    holders: "",
    doubt: t("doubt.carrier", { most: question.limits.half }),
    matters: tierNews(fixes) ?? "",
    changesTier: true,
    fixes,
    question: null,
  };
}

/** Those that matter most come first. */
export function rowsOf({ gear, carriers }: Review, rulebook: Rulebook): { rows: Row[]; more: number } {
  const heaviest = gear
    .map((question) => ({ question, load: loadIn(question) }))
    .sort((a, b) => b.load.compare(a.load))
    .slice(0, MOST_ROWS);
  const rows = [
    ...carriers.map((question) => carrierRow(question, rulebook)),
    ...heaviest.map(({ question }) => gearRow(question, rulebook)),
  ];
  return {
    rows: rows.sort((a, b) => Number(b.changesTier) - Number(a.changesTier)),
    more: gear.length - heaviest.length,
  };
}

export function poundsQuestion(signs: readonly Thing[]): string {
  const examples = signs
    .slice(0, MOST_EXAMPLES)
    .map(({ name, cn }) => phrase("review.pounds.example", { name, stored: cn, cn: cn.mul(CN_PER_POUND) }));
  return t("review.pounds.question", { examples });
}
