import type { Grammar } from "../../catalog/grammar";
import { compileNames, type NameList, type NameRule } from "../../catalog/name-list";
import { Refusal } from "../../foundry/notify";
import { remembered } from "../../rules/remembered";
import { nameRules } from "../../storage/names";
import { gearGrammar, type LanguageId } from "./gear-language";

const compiledIn = remembered((grammar: Grammar) =>
  remembered((rules: readonly NameRule[]) => compileNames(rules, grammar)),
);

/** How names are read in the world's language, or would be in another. Refuses until that language has loaded. */
export function nameList(language?: LanguageId): NameList {
  const grammar = gearGrammar(language);
  if (!grammar) throw new Refusal("language.notLoaded");
  return compiledIn(grammar)(nameRules.get().rules);
}
