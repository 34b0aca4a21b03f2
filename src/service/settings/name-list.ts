import { compileNames, type NameList, type NameRule } from "../../catalog/name-list";
import { remembered } from "../../rules/remembered";
import { nameRules } from "../../storage/names";

const compiled = remembered((rules: readonly NameRule[]) => compileNames(rules));

export const nameList = (): NameList => compiled(nameRules.get().rules);
