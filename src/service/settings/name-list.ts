import type { Grammar } from "../../catalog/grammar";
import { compileNames, type NameList, type NameRule } from "../../catalog/name-list";
import { Refusal } from "../../foundry/notify";
import { remembered } from "../../rules/remembered";
import { nameRules } from "../../storage/names";
import { gearGrammar } from "./gear-language";

const compiledIn = remembered((grammar: Grammar) =>
  remembered((rules: readonly NameRule[]) => compileNames(rules, grammar)),
);

/** Refuses until the world's language has loaded. */
export function nameList(): NameList {
  const grammar = gearGrammar();
  if (!grammar) throw new Refusal("language.notLoaded");
  return compiledIn(grammar)(nameRules.get().rules);
}
