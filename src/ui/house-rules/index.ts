import { notify } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { defaultRules, houseRules, saveHouseRules } from "../../service/settings/house-rules";
import { type Action, BurthenWindow, templatePath } from "../window";
import { LIMITS, rulesFrom, type Typed, typedFrom } from "./form";

export class HouseRulesWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-house-rules",
    window: { title: "BURTHEN.houseRules.title", icon: "fa-solid fa-scale-balanced" },
    position: { width: 600 },
  };

  static override PARTS = { body: { template: templatePath("house-rules"), scrollable: [".burthen-scroll"] } };

  #typed: Typed = typedFrom(houseRules());
  #faults: string[] = [];

  protected context(): object {
    const limits = Object.entries(LIMITS).map(([list, bands]) => ({
      list,
      fields: bands.slice(0, -1).map(({ tier }, index) => {
        const name = `${list}.${index}`;
        return { name, label: t(`tier.${tier}`), value: this.#typed[name] };
      }),
    }));
    const roundings = { up: t("houseRules.roundUp"), down: t("houseRules.roundDown") };
    return { limits, roundings, typed: this.#typed, faults: this.#faults };
  }

  #show(typed: Typed, faults: string[]): void {
    this.#typed = typed;
    this.#faults = faults;
    this.redraw();
  }

  protected readonly actions: Record<string, Action> = {
    reset: () => {
      this.#show(typedFrom(defaultRules()), []);
      notify("info", t("houseRules.wasReset"));
    },
    submit: async () => {
      const read = rulesFrom(this.fields());
      if ("faults" in read) return this.#show(this.fields(), read.faults);
      await saveHouseRules(read.rules);
      await this.close();
    },
  };
}
