import { exportJson, importJson } from "../../foundry/files";
import { notify, Refusal } from "../../foundry/notify";
import { sentencesText, t, wordText } from "../../foundry/text";
import { rulebookOf, TABLES } from "../../rules/rulesets/list";
import { tableRuleset } from "../../rules/rulesets/table";
import type { Table } from "../../rules/rulesets/table-data";
import { applyHouseRules } from "../../rules/rulesets/table-options";
import { rulesetSetting, saveCustomRuleset } from "../../service/settings";
import { houseRules } from "../../service/settings/house-rules";
import { tables } from "../../service/settings/ruleset-list";
import { CUSTOM_RULESET_ID, customRulesetSetting, readRulesetFile, rulesetFile } from "../../storage/custom-ruleset";
import type { TableFault } from "../../storage/table-schema";
import { BAR_PARTIAL } from "../common/bar";
import { EditorWindow } from "../common/editor-window";
import { type Action, isInput, templatePath, type WindowOptions, type WindowParts } from "../common/window";
import {
  addCost,
  addPool,
  addScore,
  addThing,
  addTier,
  type Draft,
  readDraft,
  removePool,
  removeThing,
  tableToDraft,
} from "./draft";
import { formView, fullLabel, resultView } from "./view";

const PAGES = ["basics", "tiers", "costs"] as const;

const MAX_FAULTS_SHOWN = 3;

const faultText = ({ field, reason }: TableFault): string =>
  t("field.fault", { label: fullLabel(field), fault: reason });

const tableById = (id: string): Table | undefined => tables().find((table) => table.id === id);

/** As this world plays it, house rules included. */
function draftFromRuleset(id: string): Draft {
  const table = tableById(id) ?? TABLES[0];
  const draft = tableToDraft(applyHouseRules(table, houseRules()));
  return table.id === CUSTOM_RULESET_ID ? draft : { ...draft, label: t("custom.title"), about: "" };
}

/** An id that is none of the module's, so that a package can register the file as it is. */
function exportId({ label }: Table): string {
  const words = wordText(label).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return ["custom", ...(words.match(/[a-z0-9]+/g) ?? ["ruleset"])].join("-").slice(0, 40);
}

/** Where the GM makes a table ruleset. Nothing changes until they save. */
export class CustomRulesetWindow extends EditorWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "burthen-custom-ruleset",
    window: { title: "BURTHEN.custom.title", icon: "fa-solid fa-pen-ruler" },
    position: { width: 1000, height: 760 },
  };

  /** Typing draws only the result again, so the caret stays where it is. */
  static override PARTS: WindowParts = {
    form: {
      template: templatePath("custom-ruleset"),
      templates: [templatePath("parts/control")],
      scrollable: [".burthen-scroll"],
    },
    result: { template: templatePath("custom-result"), templates: [BAR_PARTIAL], scrollable: [".burthen-scroll"] },
    footer: { template: templatePath("custom-footer") },
  };

  #from = (tableById(CUSTOM_RULESET_ID) ?? tableById(rulesetSetting.get()) ?? TABLES[0]).id;
  #draft = draftFromRuleset(this.#from);
  #page: string = PAGES[0];
  #faults: readonly TableFault[] = [];
  /** The last that was sound, which the result shows while a field is half typed. */
  #table: Table | undefined;
  #resultIsDue = false;

  protected edited(): Draft {
    return this.#draft;
  }

  protected override stored(): unknown {
    return customRulesetSetting.get();
  }

  override onActorChanged(): void {
    if (this.#resultIsDue || this.state <= 0) return;
    this.#resultIsDue = true;
    void this.render({ parts: ["result"] });
  }

  /** Not `redraw`, which takes the form to be drawn whenever the result has been. */
  #drawForm(): void {
    void this.render();
  }

  protected context(): object {
    this.#resultIsDue = false;
    const read = readDraft(this.#draft);
    this.#faults = "faults" in read ? read.faults : [];
    if ("table" in read) this.#table = read.table;
    return {
      ...formView(this.#draft, this.id),
      from: this.#from,
      starts: Object.fromEntries(tables().map(({ id, label }) => [id, wordText(label)])),
      page: this.#page,
      pages: PAGES.map((page) => ({ page, label: t(`custom.page.${page}`), shown: page === this.#page })),
      faults: this.#faults.map(faultText),
      result: this.#table && resultView(rulebookOf(tableRuleset(this.#table))),
      inPlay: rulesetSetting.get() === CUSTOM_RULESET_ID,
    };
  }

  protected override async _onFirstRender(...given: [never, never]): Promise<void> {
    await super._onFirstRender(...given);
    this.element.addEventListener("input", ({ target }) => this.#take(target as HTMLInputElement | HTMLSelectElement));
  }

  protected override async _onRender(...given: [never, never]): Promise<void> {
    await super._onRender(...given);
    for (const box of this.element.querySelectorAll("input")) {
      box.setAttribute("aria-invalid", String(this.#faults.some(({ field }) => field === box.name)));
    }
  }

  #take(control: HTMLInputElement | HTMLSelectElement): void {
    if (!control.name) return;
    const value = isInput(control) && control.type === "checkbox" ? control.checked : control.value;
    foundry.utils.setProperty(this.#draft, control.name, value);
    this.onActorChanged();
  }

  #sound(): Table {
    const read = readDraft(this.#draft);
    if ("table" in read) return read.table;
    throw new Refusal("custom.refused", {
      fault: sentencesText(read.faults.slice(0, MAX_FAULTS_SHOWN).map(faultText)),
    });
  }

  /** An action that changes the form's rows. `at` is the place of the control's own row. */
  #edit(change: (draft: Draft, at: number, value: string) => unknown): Action {
    return (control) => {
      change(this.#draft, Number(control.dataset.at), "value" in control ? String(control.value) : "");
      this.#drawForm();
    };
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    if (!file) return;
    const table = readRulesetFile(await importJson(file), file.name);
    if (!(await this.mayDiscard())) return;
    this.#draft = tableToDraft(table);
    notify("info", t("custom.imported", { file: file.name }));
    this.#drawForm();
  }

  /** False if the GM chose to keep a ruleset that was saved since this form was opened. */
  async #save(): Promise<boolean> {
    const table = this.#sound();
    if (!(await this.mayOverwrite())) return false;
    await saveCustomRuleset(table);
    this.markSaved();
    return true;
  }

  protected readonly actions: Record<string, Action> = {
    page: this.#edit((_draft, _at, page) => {
      this.#page = page;
    }),
    from: this.#edit((_draft, _at, id) => {
      this.#from = id;
    }),
    start: async () => {
      if (!(await this.mayDiscard())) return;
      this.#draft = draftFromRuleset(this.#from);
      this.markUnedited();
      this.#drawForm();
    },
    reshape: () => this.#drawForm(),
    addScore: this.#edit(addScore),
    removeScore: this.#edit(({ capacity }, at) => capacity.rows.splice(at, 1)),
    addTier: this.#edit(addTier),
    removeTier: this.#edit(({ tiers }, at) => tiers.splice(at, 1)),
    addCost: this.#edit(addCost),
    removeCost: this.#edit(({ costs }, at) => costs.splice(at, 1)),
    addThing: this.#edit(addThing),
    removeThing: this.#edit((draft, _at, thing) => removeThing(draft, thing)),
    addPool: this.#edit(addPool),
    removePool: this.#edit(removePool),
    choose: () => this.element.querySelector<HTMLElement>("[type=file]")?.click(),
    import: (input) => isInput(input) && this.#import(input),
    export: () => {
      const table = this.#sound();
      exportJson(`burthen-${exportId(table)}`, rulesetFile({ ...table, id: exportId(table) }));
    },
    submit: async () => {
      if (await this.#save())
        notify("info", t(rulesetSetting.get() === CUSTOM_RULESET_ID ? "custom.savedInPlay" : "custom.saved"));
    },
    play: async () => {
      if (!(await this.#save())) return;
      await rulesetSetting.set(CUSTOM_RULESET_ID);
      await this.close({ submitted: true });
    },
  };
}
