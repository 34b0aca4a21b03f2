import { ENGLISH, type Grammar, grammarOf } from "../../catalog/grammar";
import { OTHER_LANGUAGES, type OtherLanguage } from "../../catalog/languages";
import { nameIndex } from "../../catalog/name-index";
import { compileNames, type NameList, type NameRule } from "../../catalog/name-list";
import { notify, Refusal } from "../../foundry/notify";
import { choiceSetting } from "../../foundry/settings";
import { t } from "../../foundry/text";
import { memoize } from "../../rules/memoize";
import { phrase } from "../../rules/phrase";
import { nameListSetting } from "../../storage/settings";
import { trackPending, yieldToPage } from "../base/pending";

export type LanguageId = OtherLanguage | "en";

export const gearLanguageSetting = choiceSetting<LanguageId>("gearLanguage", {
  name: "setting.gearLanguage",
  hint: "setting.gearLanguageHint",
  choices: () => ({
    en: phrase("language.en"),
    de: phrase("language.de"),
    fr: phrase("language.fr"),
    es: phrase("language.es"),
    it: phrase("language.it"),
    pt: phrase("language.pt"),
    pl: phrase("language.pl"),
  }),
  initial: "en",
});

const loaded = new Map<LanguageId, Grammar>([["en", ENGLISH]]);
/** Never retried: a browser caches a failed import until the page is reloaded. */
const attempts = new Map<OtherLanguage, Promise<Grammar>>();
const reported = new Set<OtherLanguage>();

let previewed: LanguageId | undefined;

/** Runs a synchronous task as if the world's gear were in this language, which must have loaded. */
export function previewLanguage<Result>(id: LanguageId | undefined, task: () => Result): Result {
  previewed = id;
  try {
    return task();
  } finally {
    previewed = undefined;
  }
}

/** Undefined until the language has loaded. No name may be read before then: other clients would disagree. */
export const gearGrammar = (id = previewed ?? gearLanguageSetting.get()): Grammar | undefined => loaded.get(id);

async function load(id: OtherLanguage): Promise<Grammar> {
  const { default: language } = await OTHER_LANGUAGES[id]();
  const grammar = grammarOf(language);
  // Index it in a task of its own: the first rating indexes English, and both at once would block the page.
  nameIndex(grammar);
  await yieldToPage();
  loaded.set(id, grammar);
  return grammar;
}

export function loadGrammar(id: OtherLanguage): Promise<Grammar> {
  const attempt = attempts.get(id) ?? load(id);
  attempts.set(id, attempt);
  return attempt;
}

function reportFailure(id: OtherLanguage, error: unknown): void {
  if (reported.has(id)) return;
  reported.add(id);
  console.error(error);
  notify("error", t("language.failed", { language: phrase(`language.${id}`) }), true);
}

/** Calls `then` once the world's gear language has loaded or failed, or at once if it is already loaded. */
export function whenLanguageLoaded(then: () => void): void {
  const id = gearLanguageSetting.get();
  if (id === "en" || loaded.has(id)) {
    then();
    return;
  }
  const attempt = loadGrammar(id).catch((error) => reportFailure(id, error));
  void trackPending(attempt.then(then));
}

const compiledIn = memoize((grammar: Grammar) => memoize((rules: readonly NameRule[]) => compileNames(rules, grammar)));

/** The compiled name list for the world's language, or for `language`. Throws until that language has loaded. */
export function nameList(language?: LanguageId): NameList {
  const grammar = gearGrammar(language);
  if (!grammar) throw new Refusal("language.notLoaded");
  return compiledIn(grammar)(nameListSetting.get().rules);
}
