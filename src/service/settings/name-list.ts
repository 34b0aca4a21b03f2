import * as v from "valibot";
import { compileNames, type NameList, type NameRule } from "../../catalog/name-list";
import { dataSetting } from "../../foundry/settings";
import { KIND_IDS } from "../../rules/gear/kinds";
import { remembered } from "../../rules/remembered";

const RULE = v.object({
  name: v.string(),
  kind: v.picklist(KIND_IDS),
  cn: v.optional(v.string()),
  burthen: v.optional(v.string()),
});

export const nameRules = dataSetting<{ rules: NameRule[] }>(
  "names",
  "setting.names",
  v.object({ rules: v.optional(v.array(RULE), []) }),
);

const compiled = remembered((rules: NameRule[]) => compileNames(rules));

export const nameList = (): NameList => compiled(nameRules.get().rules);
