import { notify } from "../../foundry/notify";
import { say, t, wordText } from "../../foundry/text";
import { host } from "../../hosts";
import { type FieldSpec, readFields, type Typed } from "../../rules/fields";
import { GEAR_RULES } from "../../rules/gear/house-rules";
import { HOUSE_RULES, rulesets } from "../../rules/rulesets/list";
import { currentRulebook } from "../../service/rating";
import { defaultRules, houseRules, saveHouseRules } from "../../service/settings/house-rules";
import { FIELDS_PARTIAL, fieldRows, typedIn, typedOf } from "../fields";
import { type Action, BurthenWindow, templatePath } from "../window";

/** The fields under each title, beginning with those of the ruleset in play. */
function sections(): [string, FieldSpec][] {
  const inPlay = currentRulebook()?.ruleset;
  const byTitle = new Map<string, FieldSpec>(inPlay && [[wordText(inPlay.options.title), {}]]);
  for (const { options } of rulesets()) {
    const title = wordText(options.title);
    byTitle.set(title, { ...byTitle.get(title), ...options.fields });
  }
  const { weightsInPounds, followSize, ...onEverySystem } = GEAR_RULES;
  const { inventory, sizeFactor } = host();
  byTitle.set(t("houseRules.gear"), {
    ...onEverySystem,
    ...(inventory.weighsInCn && { weightsInPounds }),
    ...(sizeFactor && { followSize }),
  });
  return [...byTitle].filter(([, fields]) => Object.keys(fields).length > 0);
}

/** Rows of limits stand together, above the rest. */
const limitsFirst = (fields: FieldSpec): FieldSpec => ({
  ...Object.fromEntries(Object.entries(fields).filter(([, { control }]) => control.type === "boxes")),
  ...fields,
});

export class HouseRulesWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-house-rules",
    window: { title: "BURTHEN.houseRules.title", icon: "fa-solid fa-scale-balanced" },
    position: { width: 600 },
  };

  static override PARTS = {
    body: { template: templatePath("house-rules"), templates: [FIELDS_PARTIAL], scrollable: [".burthen-scroll"] },
  };

  #typed: Typed = typedOf(HOUSE_RULES, houseRules());
  #faults: string[] = [];

  protected context(): object {
    return {
      faults: this.#faults,
      sections: sections().map(([title, fields]) => ({
        title,
        rows: fieldRows(limitsFirst(fields), this.#typed, this.id),
      })),
    };
  }

  #show(typed: Typed, faults: string[]): void {
    this.#typed = typed;
    this.#faults = faults;
    this.redraw();
  }

  protected readonly actions: Record<string, Action> = {
    reset: () => {
      this.#show(typedOf(HOUSE_RULES, defaultRules()), []);
      notify("info", t("houseRules.wasReset"));
    },
    submit: async () => {
      const typed = typedIn(this.fields());
      const read = readFields(HOUSE_RULES, typed);
      if ("faults" in read) return this.#show(typed, read.faults.map(say));
      await saveHouseRules(read.values);
      await this.close();
    },
  };
}
