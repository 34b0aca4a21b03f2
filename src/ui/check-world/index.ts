import { versions } from "../../foundry/module";
import { notify } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { checkWorld } from "../../service/diagnostics";
import type { Outcome } from "../../service/diagnostics/outcome";
import { BurthenWindow, templatePath } from "../window";

const verdictOf = ({ ok }: Outcome): string => t(ok ? "check.ok" : "check.notOk");

function reportOf(outcomes: readonly Outcome[]): string {
  const lines = outcomes.map((outcome) => `- [${verdictOf(outcome)}] ${outcome.name}: ${outcome.detail}`);
  return [t("check.name"), t("check.versions", versions()), "", ...lines].join("\n");
}

export class CheckWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-check-world",
    window: { title: "BURTHEN.check.name", icon: "fa-solid fa-stethoscope" },
    position: { width: 620 },
  };

  static override PARTS = { body: { template: templatePath("check-world"), scrollable: [".burthen-scroll"] } };

  #outcomes: readonly Outcome[] = [];
  #running = false;

  protected readonly actions = {
    submit: () => this.#check(),
    copy: async () => {
      await game.clipboard.copyPlainText(reportOf(this.#outcomes));
      notify("info", t("check.copied"));
    },
  };

  protected context(): object {
    const count = this.#outcomes.filter(({ ok }) => !ok).length;
    const total = this.#outcomes.length;
    return {
      running: this.#running,
      versions: t("check.versions", versions()),
      passed: count === 0,
      summary: count ? t("check.failed", { count, total }) : t("check.passed"),
      outcomes: this.#outcomes.map((outcome) => ({ ...outcome, verdict: verdictOf(outcome) })),
    };
  }

  async #check(): Promise<void> {
    this.#outcomes = [];
    this.#running = true;
    this.redraw();
    try {
      this.#outcomes = await checkWorld();
    } finally {
      this.#running = false;
      this.redraw();
    }
  }
}
