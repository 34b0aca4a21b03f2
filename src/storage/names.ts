import * as v from "valibot";
import { type NameRule, RULE_SCOPES } from "../catalog/name-list";
import { KIND_IDS } from "../rules/gear/kinds";
import { phrase } from "../rules/phrase";
import { remembered } from "../rules/remembered";
import { format } from "./record";
import { storedSetting } from "./setting";

const RULE = v.pipe(
  v.object({
    name: v.string(),
    kind: v.optional(v.picklist(KIND_IDS)),
    cn: v.optional(v.string()),
    burthen: v.optional(v.string()),
    slots: v.optional(v.string()),
    only: v.optional(v.picklist(RULE_SCOPES)),
  }),
  v.check(({ kind, cn, burthen, slots }) => Boolean(kind || cn || burthen || slots)),
);

export interface Names {
  readonly rules: readonly NameRule[];
  /** Rows that are no rule, as they are stored. They are saved again until the GM removes them. */
  readonly unreadable: readonly unknown[];
}

const sorted = remembered(
  ({ rules }: { rules: unknown[] }): Names => ({
    rules: rules.filter((row) => v.is(RULE, row)),
    unreadable: rules.filter((row) => !v.is(RULE, row)),
  }),
);

const LIST = { schema: v.object({ rules: v.optional(v.array(v.unknown()), []) }) };

/** An exported list has the version of the stored one. */
export const namesFormat = format(LIST);

const setting = storedSetting({
  ...LIST,
  key: "names",
  name: "setting.names",
  warning(list) {
    const count = sorted(list).unreadable.length;
    return count > 0 ? phrase("nameList.unreadableWarning", { count }) : null;
  },
});

/** The GM's name list. */
export const nameRules = {
  register: setting.register,
  get: (): Names => sorted(setting.get()),
  set: ({ rules, unreadable }: Names): Promise<void> => setting.set({ rules: [...rules, ...unreadable] }),
};
