import { t, wordText } from "../../foundry/text";
import { needsMapping } from "../../hosts";
import type { Rulebook } from "../../rules/load/assess";
import { phrase } from "../../rules/phrase";
import { rulebookOf } from "../../rules/rulesets/list";
import { trackedActors } from "../../service/rating/tracking";
import { likelyGearLanguage } from "../../service/review/language";
import { rulesetSetting } from "../../service/settings";
import { type LanguageId, previewLanguage } from "../../service/settings/gear-language";
import { offerReloadIfNeeded } from "../../service/settings/own-scheme";
import { rulesetById, rulesets } from "../../service/settings/ruleset-list";
import { BAR_PARTIAL } from "../bar/view";
import { openLazily } from "../lazy-window";
import { MappingWindow } from "../mapping";
import { openReview, reviewNotice } from "../review/notice";
import { type Action, BurthenWindow, isInput, templatePath } from "../window";
import { applySetUp, defaultOptions, houseRulesWith, type Options, optionRows, type SetUp } from "./options";
import { previewOf } from "./preview";

const OFF = { id: "off", label: phrase("ruleset.off"), about: phrase("firstRun.about.off") };
const MOST_PREVIEWED = 100;

const rulebookFor = ({ ruleset, options }: SetUp): Rulebook | undefined =>
  ruleset && !needsMapping() ? rulebookOf(ruleset, houseRulesWith(options)) : undefined;

function previewView(setUp: SetUp): object | undefined {
  const { options, language } = setUp;
  const rulebook = rulebookFor(setUp);
  if (!rulebook) return undefined;
  const actors = trackedActors().sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
  return previewLanguage(options.language ? language : undefined, () => ({
    rows: actors.slice(0, MOST_PREVIEWED).map((actor) => previewOf(actor, rulebook, options)),
    more: actors.length > MOST_PREVIEWED && t("list.more", { more: actors.length - MOST_PREVIEWED }),
    doubts: reviewNotice(rulebook),
  }));
}

/** The GM chooses a ruleset, and sees what it will do before it does anything. */
export class FirstRunWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-first-run",
    window: { title: "BURTHEN.firstRun.title", icon: "fa-solid fa-weight-hanging" },
    position: { width: 980 },
  };

  static override PARTS = {
    body: { template: templatePath("first-run"), templates: [BAR_PARTIAL], scrollable: [".burthen-scroll"] },
  };

  readonly #openedUnder = rulesetSetting.get();
  #choice = this.#openedUnder;
  /** The boxes that the GM has ticked or unticked. */
  #touched: Readonly<Record<string, boolean>> = {};
  #language: Promise<LanguageId | undefined> | undefined;
  #isApplying = false;

  override follow(): void {
    if (this.#isApplying) return;
    // A choice that is made anywhere else answers this window's question.
    if (rulesetSetting.get() === this.#openedUnder) this.redraw();
    else void this.close();
  }

  async #setUp(): Promise<SetUp> {
    if (this.#choice !== "off" && !needsMapping()) this.#language ??= likelyGearLanguage();
    const language = await this.#language;
    const ruleset = rulesetById(this.#choice);
    const options: Options = Object.fromEntries(
      Object.entries(defaultOptions(ruleset, language)).map(([name, ticked]) => [name, this.#touched[name] ?? ticked]),
    );
    return { ruleset, language, options };
  }

  protected async context(): Promise<object> {
    const setUp = await this.#setUp();
    return {
      choices: [...rulesets(), OFF].map(({ id, label, about }) => ({
        id,
        name: wordText(label),
        about: wordText(about),
        chosen: id === this.#choice,
      })),
      options: optionRows(setUp),
      preview: previewView(setUp),
      needsMapping: needsMapping(),
      system: game.system.title,
    };
  }

  async #apply(): Promise<void> {
    if (this.#isApplying) return;
    this.#isApplying = true;
    const setUp = await this.#setUp();
    await applySetUp(setUp).finally(() => {
      this.#isApplying = false;
    });
    await this.close();
    if (setUp.ruleset && needsMapping()) await new MappingWindow().open();
    if (setUp.options.ownSchemeOff || setUp.options.ownSchemeOn) await offerReloadIfNeeded();
  }

  protected readonly actions: Record<string, Action> = {
    choose: (radio) => {
      if (isInput(radio)) this.#choice = radio.value;
      this.redraw();
    },
    tick: (box) => {
      if (isInput(box)) this.#touched = { ...this.#touched, [box.name]: box.checked };
      this.redraw();
    },
    review: async () => openReview(rulebookFor(await this.#setUp())),
    makeOwn: () => openLazily(async () => (await import("../custom-ruleset")).CustomRulesetWindow),
    map: () => new MappingWindow().open(),
    submit: () => this.#apply(),
  };
}
