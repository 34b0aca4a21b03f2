import { Refusal } from "../../foundry/notify";
import { say, t } from "../../foundry/text";
import type { Rulebook } from "../../rules/assess";
import { choiceField, textField } from "../../rules/fields";
import { isKind } from "../../rules/gear/kinds";
import { rulebookOf } from "../../rules/rulesets/list";
import type { Ruleset } from "../../rules/rulesets/ruleset";
import { currentRulebook } from "../../service/rating";
import { type GearQuestion, reviewUnder } from "../../service/review/doubts";
import { accept, answerPounds, askAgain, rateAs } from "../../service/review/fixes";
import { houseRules } from "../../service/settings/house-rules";
import { typedAmount } from "../../service/settings/typed-amount";
import { reviewSetting } from "../../storage/review";
import { ask } from "../ask";
import { kindChoices } from "../kind-choices";
import { type Action, BurthenWindow, templatePath } from "../window";
import { LANGUAGE_PARTIAL, languageOffered, useLanguage } from "./language";
import { poundsQuestion, type Row, rowsOf } from "./view";

function askRating(question: GearQuestion): Promise<void> {
  const { name, kind } = question.cases[0].doubt.thing;
  const kinds = Object.fromEntries(kindChoices().map(({ value, label }) => [value, label]));
  const fields = {
    kind: choiceField({ label: t("nameList.kind") }, kinds, kind),
    cn: textField({ label: t("nameList.cn") }),
    burthen: textField({ label: t("nameList.burthen") }),
  };
  return ask({ title: t("review.rate", { name }), confirm: t("nameList.save"), fields }, (answer) => {
    const amounts = (["cn", "burthen"] as const).flatMap((key) => {
      const read = typedAmount(answer[key]);
      if ("fault" in read) throw new Refusal(read.fault.key, read.fault.data);
      return read.amount ? [[key, answer[key].trim()]] : [];
    });
    return rateAs(question, { ...Object.fromEntries(amounts), kind: isKind(answer.kind) ? answer.kind : kind });
  });
}

/** Every doubt about the party's gear, once for each name, with the answers that settle it. */
export class ReviewWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-review",
    window: { title: "BURTHEN.review.title", icon: "fa-solid fa-circle-question" },
    position: { width: 820 },
  };

  static override PARTS = {
    body: { template: templatePath("review"), templates: [LANGUAGE_PARTIAL], scrollable: [".burthen-scroll"] },
  };

  /** In place of the ruleset in play, until the window closes. */
  static previewed: Ruleset | null = null;

  #rows: readonly Row[] = [];

  get #rulebook(): Rulebook | null {
    const { previewed } = ReviewWindow;
    return previewed ? rulebookOf(previewed, houseRules()) : currentRulebook();
  }

  override follow(): void {
    this.redraw();
  }

  protected override _onClose(...given: [never]): void {
    super._onClose(...given);
    ReviewWindow.previewed = null;
  }

  protected context(): object {
    const rulebook = this.#rulebook;
    if (!rulebook) return { off: true };
    const review = reviewUnder(rulebook);
    const { rows, more } = rowsOf(review, rulebook);
    const accepted = reviewSetting.get().accepted.length;
    this.#rows = rows;
    return {
      language: languageOffered(),
      pounds: review.pounds.length > 0 && poundsQuestion(review.pounds),
      rows: rows.map(({ fixes, question, ...row }) => ({
        ...row,
        fixes: fixes.map(({ label }) => say(label)),
        canRate: question !== null,
      })),
      more: more > 0 && t("review.more", { count: more }),
      accepted: accepted > 0 && t("review.askAgain", { count: accepted }),
    };
  }

  /** By key, since the rows may have moved since they were drawn. */
  #rowOf(control: HTMLElement): Row | undefined {
    return this.#rows.find(({ key }) => key === control.closest("tr")?.dataset.key);
  }

  protected readonly actions: Readonly<Record<string, Action>> = {
    fix: (button) => this.#rowOf(button)?.fixes[Number(button.dataset.fix)]?.apply(),
    rate: (button) => {
      const question = this.#rowOf(button)?.question;
      return question && askRating(question);
    },
    accept: (button) => {
      const row = this.#rowOf(button);
      return row && accept(row.key);
    },
    askAgain,
    useLanguage,
    inPounds: () => answerPounds(true),
    inCn: () => answerPounds(false),
  };
}
