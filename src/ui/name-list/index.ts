import { notify, requireGM } from "../../foundry/notify";
import { say, t } from "../../foundry/text";
import { isKind } from "../../rules/gear/kinds";
import { exportNames, importNames } from "../../service/settings/name-file";
import {
  FIELDS,
  type Field,
  faultsIn,
  type NameRow,
  newAmong,
  type RowFault,
  replacing,
  toRow,
  toRules,
} from "../../service/settings/name-rows";
import { nameRules } from "../../storage/names";
import { confirm } from "../confirm";
import { kindChoices } from "../kind-choices";
import { type Action, BurthenWindow, isInput, templatePath } from "../window";

/** Every row has a list of all the kinds, so thousands at once would stall the browser. */
const ROWS_ON_A_PAGE = 100;
const MOST_FAULTS_SHOWN = 5;

const blankRow = (): NameRow => toRow({ name: "", kind: "gear" });

/** The GM's "always rate things with this name as…". Nothing is stored until it is saved. */
export class NameListWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-name-list",
    window: { title: "BURTHEN.nameList.title", icon: "fa-solid fa-tags" },
    position: { width: 760 },
  };

  static override PARTS = { body: { template: templatePath("name-list"), scrollable: [".burthen-scroll"] } };

  #stored = nameRules.get();
  #rows = this.#stored.rules.map(toRow);
  #unreadable = [...this.#stored.unreadable];
  #faults: readonly RowFault[] = [];
  #firstShown = 0;
  #asking = false;

  protected readonly actions: Readonly<Record<string, Action>> = {
    add: () => {
      this.#readFields();
      return this.#show(this.#rows.push(blankRow()) - 1, "name");
    },
    remove: ({ dataset }) => {
      this.#readFields();
      this.#rows.splice(Number(dataset.index), 1);
      if (this.#faults.length > 0) this.#faults = faultsIn(this.#rows);
      return this.#show(Number(dataset.index), "remove");
    },
    removeUnreadable: ({ dataset }) => {
      this.#readFields();
      this.#unreadable.splice(Number(dataset.index), 1);
      return this.render();
    },
    turn: ({ dataset }) => {
      this.#readFields();
      return this.#show(this.#firstShown + Number(dataset.by) * ROWS_ON_A_PAGE, "name");
    },
    chooseFile: () => this.element.querySelector<HTMLElement>('input[type="file"]')?.click(),
    import: (control) => isInput(control) && this.#import(control),
    export: async () => {
      if (await this.#isSound()) exportNames(this.#filledRows());
    },
    submit: async () => {
      requireGM();
      if (!(await this.#isSound())) return;
      await nameRules.set({ rules: toRules(this.#rows), unreadable: this.#unreadable });
      await super.close();
    },
  };

  /** Takes in what Review gear or another GM has listed meanwhile, which saving would otherwise wipe out. */
  override follow(): void {
    const [before, now] = [this.#stored, nameRules.get()];
    if (before === now) return;
    this.#stored = now;
    this.#readFields();
    this.#rows = replacing(this.#filledRows(), newAmong(now.rules.map(toRow), before.rules.map(toRow)));
    if (this.#faults.length > 0) this.#faults = faultsIn(this.#rows);
    void this.#show(this.#firstShown);
  }

  override async close(options?: object): Promise<this> {
    // Escape closes every window at once, so it may come here again while the question is open.
    if (this.#asking) return this;
    if (!this.#isUnsaved()) return super.close(options);
    this.#asking = true;
    const discard = await confirm({
      title: t("nameList.title"),
      question: t("nameList.unsaved"),
      yes: t("nameList.discard"),
      no: t("nameList.keepEditing"),
    });
    this.#asking = false;
    return discard ? super.close(options) : this;
  }

  #filledRows(): NameRow[] {
    return toRules(this.#rows).map(toRow);
  }

  #isUnsaved(): boolean {
    if (!this.element) return false;
    this.#readFields();
    const stored = [toRules(this.#stored.rules.map(toRow)), this.#stored.unreadable];
    return JSON.stringify([toRules(this.#rows), this.#unreadable]) !== JSON.stringify(stored);
  }

  protected context(): object {
    if (this.#rows.length === 0) this.#rows.push(blankRow());
    const [first, count] = [this.#firstShown, this.#rows.length];
    const last = Math.min(count, first + ROWS_ON_A_PAGE);
    const faulty = new Set(this.#faults.map(({ index, field }) => `${field}-${index}`));
    const rows = this.#rows.slice(first, last).map((typed, offset) => {
      const [index, row] = [first + offset, first + offset + 1];
      const cells = FIELDS.map((field) => ({
        name: `${field}-${index}`,
        value: typed[field],
        label: t("nameList.field", { field: t(`nameList.${field}`), row }),
        faulty: faulty.has(`${field}-${index}`),
        isKind: field === "kind",
      }));
      return { index, row, cells };
    });
    const untold = this.#faults.length - MOST_FAULTS_SHOWN;
    const faults = this.#faults.slice(0, MOST_FAULTS_SHOWN).map(({ fault }) => say(fault));
    return {
      rows,
      kinds: kindChoices(),
      unreadable: this.#unreadable.map((row) => JSON.stringify(row)),
      faults: untold > 0 ? [...faults, t("nameList.fault.more", { count: untold })] : faults,
      pages: count > ROWS_ON_A_PAGE && {
        text: t("nameList.rows", { first: first + 1, last, count }),
        atStart: first === 0,
        atEnd: last === count,
      },
    };
  }

  #readFields(): void {
    const fields = this.fields();
    this.#rows = this.#rows.map((row, index) => {
      const [name, kind, cn = "", burthen = ""] = FIELDS.map((field) => fields[`${field}-${index}`]);
      return name !== undefined && isKind(kind) ? { name, kind, cn, burthen } : row;
    });
  }

  /** Draws the page that has this row, or the last row, and may put the focus on one of its controls. */
  async #show(wanted: number, control?: Field | "remove"): Promise<void> {
    const index = Math.max(0, Math.min(wanted, this.#rows.length - 1));
    this.#firstShown = index - (index % ROWS_ON_A_PAGE);
    await this.render();
    if (control) this.element.querySelector<HTMLElement>(`#${this.id}-${control}-${index}`)?.focus();
  }

  /** Shows the faults, if there are any. */
  async #isSound(): Promise<boolean> {
    this.#readFields();
    const hadFaults = this.#faults.length > 0;
    this.#faults = faultsIn(this.#rows);
    const [first] = this.#faults;
    if (first) await this.#show(first.index, first.field);
    else if (hadFaults) await this.render();
    return !first;
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = "";
    const { rows, unread } = await importNames(file);
    this.#readFields();
    const kept = this.#filledRows();
    const added = newAmong(rows, kept);
    this.#rows = kept.concat(added);
    this.#faults = faultsIn(this.#rows);
    notify("info", t("nameList.imported", { file: file.name, count: added.length }));
    if (unread.length > 0) notify("warn", t("nameList.file.unread", { file: file.name, columns: unread }));
    await this.#show(this.#faults[0]?.index ?? kept.length, this.#faults[0]?.field ?? "name");
  }
}
