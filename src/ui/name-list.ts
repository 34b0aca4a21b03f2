import { RULE_SCOPES } from "../catalog/name-list";
import { notify } from "../foundry/notify";
import { phraseText, t } from "../foundry/text";
import type { TypedFlag } from "../rules/gear/things";
import { changeNames } from "../service/review/answers";
import { exportNames, importNames } from "../service/settings/name-file";
import {
  FIELDS,
  type Field,
  isBlankRow,
  mergeRows,
  type NameRow,
  rowsNotIn,
  toRow,
  toRules,
  validateRows,
} from "../service/settings/name-rows";
import { nameListSetting } from "../storage/settings";
import { kindChoices } from "./common/choices";
import { type Action, takeChosenFile } from "./common/window";

/** Every row has a list of all the kinds, so thousands at once would stall the browser. */
const PAGE_SIZE = 100;
const MAX_FAULTS_SHOWN = 5;

/** What the editor needs of the window that it is in. */
interface HostWindow {
  fields(): Record<string, string>;
  find(selector: string): HTMLElement | null;
  render(): Promise<unknown>;
}

export const optionalKindChoices = (): { value: string; label: string }[] => [
  { value: "", label: t("nameList.anyKind") },
  ...kindChoices(),
];

const scopeChoices = () => [
  { value: "", label: t("nameList.scope.all") },
  ...RULE_SCOPES.map((value) => ({ value, label: t(`nameList.scope.${value}`) })),
];

const toJson = (row: unknown): string => JSON.stringify(row);

/** The name list's tab of Review gear. Nothing is stored until it is saved. */
export class NameListEditor {
  readonly #window: HostWindow;
  /** The stored list that the rows were loaded from. */
  #stored = nameListSetting.get();
  #rows = this.#stored.rules.map(toRow);
  /** Inputs are named by row id and not by position, so the form can be read even after rows have moved. */
  readonly #ids = new WeakMap<NameRow, number>();
  #lastId = 0;
  readonly #removedUnreadable = new Set<string>();
  #showsFaults = false;
  #firstShown = 0;

  constructor(frame: HostWindow) {
    this.#window = frame;
  }

  readonly actions: Readonly<Record<string, Action>> = {
    add: () => this.#show(this.#rows.push(toRow({})) - 1, "name"),
    remove: ({ dataset }) => {
      const index = this.#rows.findIndex((row) => this.#idOf(row) === Number(dataset.row));
      if (index >= 0) this.#rows.splice(index, 1);
      return this.#show(index, "remove");
    },
    removeUnreadable: ({ dataset }) => {
      this.#removedUnreadable.add(dataset.text ?? "");
      return this.#window.render();
    },
    turn: ({ dataset }) => this.#show(this.#firstShown + Number(dataset.by) * PAGE_SIZE, "name"),
    chooseFile: () => this.#window.find('input[type="file"]')?.click(),
    import: (control) => this.#import(control),
    export: async () => {
      if (await this.#validate()) exportNames(toRules(this.#rows).map(toRow));
    },
    submit: () => this.#save(),
  };

  get isOutdated(): boolean {
    return this.#stored !== nameListSetting.get();
  }

  hasEdits(): boolean {
    this.#syncRows();
    const { rules, unreadable } = this.#stored;
    const isSame = toJson(toRules(this.#rows)) === toJson(toRules(rules.map(toRow)));
    return !isSame || this.#unreadable().length < unreadable.length;
  }

  /** `costFlag` is the ruleset's own unit. The column of another is shown only if a row uses it. */
  context(costFlag: TypedFlag | undefined): object {
    this.#syncRows();
    if (this.#rows.length === 0) this.#rows.push(toRow({}));
    const count = this.#rows.length;
    const first = this.#pageOf(this.#firstShown);
    const last = Math.min(count, first + PAGE_SIZE);
    const isUnused = (field: Field) =>
      (field === "burthen" || field === "slots") &&
      field !== (costFlag ?? field) &&
      !this.#rows.some((row) => row[field]);
    const columns = FIELDS.filter((field) => !isUnused(field));
    const choices: Partial<Record<Field, object>> = { kind: optionalKindChoices(), only: scopeChoices() };
    const faults = this.#showsFaults ? validateRows(this.#rows) : [];
    const faulty = new Set(faults.map(({ index, field }) => `${field}-${index}`));
    const rows = this.#rows.slice(first, last).map((typed, offset) => {
      const [id, row] = [this.#idOf(typed), first + offset + 1];
      const cells = columns.map((field) => ({
        field,
        name: `${field}-${id}`,
        value: typed[field],
        label: t("nameList.field", { field: t(`nameList.${field}`), row }),
        faulty: faulty.has(`${field}-${row - 1}`),
      }));
      return { id, row, cells };
    });
    const shownFaults = faults.slice(0, MAX_FAULTS_SHOWN).map(({ fault }) => phraseText(fault));
    const hiddenCount = faults.length - shownFaults.length;
    return {
      columns: columns.map((field) => ({ field, label: t(`nameList.${field}`) })),
      rows,
      choices,
      unreadable: this.#unreadable().map(toJson),
      faults: hiddenCount > 0 ? [...shownFaults, t("nameList.fault.more", { count: hiddenCount })] : shownFaults,
      pages: count > PAGE_SIZE && {
        text: t("nameList.rows", { first: first + 1, last, count }),
        atStart: first === 0,
        atEnd: last === count,
      },
    };
  }

  #unreadable(): unknown[] {
    return this.#stored.unreadable.filter((row) => !this.#removedUnreadable.has(toJson(row)));
  }

  #idOf(row: NameRow): number {
    const id = this.#ids.get(row) ?? ++this.#lastId;
    this.#ids.set(row, id);
    return id;
  }

  /** Reads the form into the rows, then merges in whatever has been stored since they were loaded. */
  #syncRows(): void {
    const fields = this.#window.fields();
    this.#rows = this.#rows.map((row) => {
      const id = this.#idOf(row);
      if (fields[`name-${id}`] === undefined) return row;
      const typed = toRow(Object.fromEntries(FIELDS.map((field) => [field, fields[`${field}-${id}`] ?? row[field]])));
      this.#ids.set(typed, id);
      return typed;
    });
    if (!this.isOutdated) return;
    const [before, now] = [this.#stored, nameListSetting.get()];
    this.#stored = now;
    this.#rows = mergeRows(this.#filledRows(), before.rules.map(toRow), now.rules.map(toRow));
  }

  #filledRows(): NameRow[] {
    return this.#rows.filter((row) => !isBlankRow(row));
  }

  /** The first row of the page that has this row, or else of the last page. */
  #pageOf(wanted: number): number {
    const index = Math.max(0, Math.min(wanted, this.#rows.length - 1));
    return index - (index % PAGE_SIZE);
  }

  /** Draws the page that has this row, and puts the focus on one of its controls. */
  async #show(index: number, control: Field | "remove"): Promise<void> {
    this.#firstShown = this.#pageOf(index);
    await this.#window.render();
    const row = this.#rows[Math.max(0, index)] ?? this.#rows.at(-1);
    if (row) this.#window.find(`#burthen-name-list-${control}-${this.#idOf(row)}`)?.focus();
  }

  /** Whether the rows are valid. If not, shows the page with the first error. */
  async #validate(): Promise<boolean> {
    this.#syncRows();
    const [first] = validateRows(this.#rows);
    const hadFaults = this.#showsFaults;
    this.#showsFaults = first !== undefined;
    if (first) await this.#show(first.index, first.field);
    else if (hadFaults) await this.#window.render();
    return !first;
  }

  /** Validates inside the queued change, since a Review answer that is still being saved may add a row. */
  async #save(): Promise<void> {
    const isSaved = await changeNames(async () =>
      (await this.#validate()) ? { rules: toRules(this.#rows), unreadable: this.#unreadable() } : null,
    );
    if (isSaved) notify("info", t("nameList.saved"));
  }

  async #import(input: HTMLElement): Promise<void> {
    const file = takeChosenFile(input);
    if (!file) return;
    const { rows, unread } = await importNames(file);
    this.#syncRows();
    const kept = this.#filledRows();
    const added = rowsNotIn(rows, kept);
    this.#rows = kept.concat(added);
    notify("info", t("nameList.imported", { file: file.name, count: added.length }));
    if (unread.length > 0) notify("warn", t("nameList.file.unread", { file: file.name, columns: unread }));
    if (await this.#validate()) await this.#show(kept.length, "name");
  }
}
