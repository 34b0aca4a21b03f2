import { attempt } from "../../foundry/notify";
import { t, wordText } from "../../foundry/text";
import { host, needsMapping } from "../../hosts";
import type { Rulebook } from "../../rules/assess";
import { phrase } from "../../rules/phrase";
import { rulebookOf, rulesetById, rulesets } from "../../rules/rulesets/list";
import { packAll } from "../../service/gear/packing";
import { trackedActors } from "../../service/rating/tracking";
import { rulesetSetting } from "../../service/settings";
import { houseRules, saveHouseRules } from "../../service/settings/house-rules";
import { isOwnSchemeOn, switchOffOwnScheme } from "../../service/settings/own-scheme";
import { firstRunSetting } from "../../storage/first-run";
import { BAR_PARTIAL } from "../bar/view";
import { openLazily } from "../lazy-window";
import { MappingWindow } from "../mapping";
import { LANGUAGE_PARTIAL, languageOffered, useLanguage } from "../review/language";
import { openReview, reviewNotice } from "../review/notice";
import { type Action, BurthenWindow, templatePath } from "../window";
import { previewOf } from "./preview";

const OFF = { id: "off", label: phrase("ruleset.off"), about: phrase("firstRun.about.off") };
const MOST_PREVIEWED = 100;
/** A house rule that is offered with any ruleset that has it. */
const MOST_LOAD = { key: "mostTimesStrength", times: 2 };

/** The GM chooses a ruleset, and sees what it will do before it does anything. */
export class FirstRunWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-first-run",
    window: { title: "BURTHEN.firstRun.title", icon: "fa-solid fa-weight-hanging" },
    position: { width: 760 },
  };

  static override PARTS = {
    body: {
      template: templatePath("first-run"),
      templates: [BAR_PARTIAL, LANGUAGE_PARTIAL],
      scrollable: [".burthen-scroll"],
    },
  };

  readonly #openedUnder = rulesetSetting.get();
  #choice = rulesetById(firstRunSetting.get().choice ?? "")?.id ?? this.#openedUnder;

  get #rulebook(): Rulebook | undefined {
    const ruleset = rulesetById(this.#choice);
    return ruleset && !needsMapping() ? rulebookOf(ruleset, houseRules()) : undefined;
  }

  override follow(): void {
    // A choice that is made anywhere else answers this window's question.
    if (rulesetSetting.get() === this.#openedUnder) this.redraw();
    else void this.close();
  }

  /** Keeps the choice through a reload, or with none forgets it. */
  #keep(choice?: string): Promise<void> {
    return firstRunSetting.set({ done: firstRunSetting.get().done, ...(choice && { choice }) });
  }

  protected override _onClose(...given: [never]): void {
    super._onClose(...given);
    if (firstRunSetting.get().choice) void attempt(() => this.#keep());
  }

  protected context(): object {
    const rulebook = this.#rulebook;
    const actors = trackedActors().sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner));
    const rows = rulebook ? actors.slice(0, MOST_PREVIEWED).map((actor) => previewOf(actor, rulebook)) : [];
    return {
      choices: [...rulesets(), OFF].map(({ id, label, about }) => ({
        id,
        name: wordText(label),
        about: wordText(about),
        chosen: id === this.#choice,
      })),
      previews: rulebook !== undefined,
      rows,
      more: actors.length > MOST_PREVIEWED && t("list.more", { more: actors.length - MOST_PREVIEWED }),
      canPack: rows.some(({ canPack }) => canPack),
      mostLoad: rulebook?.ruleset.options.fields[MOST_LOAD.key] && !houseRules()[MOST_LOAD.key] && MOST_LOAD,
      language: languageOffered(),
      doubts: rulebook && reviewNotice(rulebook),
      hostSlows: isOwnSchemeOn(),
      needsMapping: needsMapping(),
      system: game.system.title,
    };
  }

  protected readonly actions: Record<string, Action> = {
    choose: async (radio) => {
      this.#choice = rulesetById((radio as HTMLInputElement).value)?.id ?? "off";
      this.redraw();
      if (firstRunSetting.get().choice) await this.#keep(this.#choice);
    },
    review: () => openReview(this.#rulebook),
    packAll: () => packAll(trackedActors(), this.#rulebook),
    limitLoad: () => saveHouseRules({ ...houseRules(), [MOST_LOAD.key]: MOST_LOAD.times }),
    useLanguage,
    switchOff: async () => {
      if (host().ownScheme?.needsReload) await this.#keep(this.#choice);
      await switchOffOwnScheme();
    },
    makeOwn: () => openLazily(async () => (await import("../custom-ruleset")).CustomRulesetWindow),
    map: () => new MappingWindow().open(),
    submit: async () => {
      await firstRunSetting.set({ done: true });
      await rulesetSetting.set(this.#choice);
      await this.close();
      if (this.#choice !== "off" && needsMapping()) await new MappingWindow().open();
    },
  };
}
