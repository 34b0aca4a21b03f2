/** Storing the GM's answers. An answer is one description of its writes, which is both forecast and applied. */
import type { OtherLanguage } from "../../catalog/languages";
import { type NameRule, withRules } from "../../catalog/name-list";
import { actorAt } from "../../foundry/actors";
import { requireGM } from "../../foundry/notify";
import { update, updateIn } from "../../foundry/writes";
import type { Rulebook } from "../../rules/assess";
import { remembered } from "../../rules/remembered";
import { type Names, nameRules } from "../../storage/names";
import { reviewSetting } from "../../storage/review";
import { serialQueue } from "../base/pending";
import { type Edit, type Forecast, forecastEdits } from "../rating/forecast";
import { gearLanguageSetting, nameList } from "../settings/gear-language";
import { houseRules, saveHouseRules } from "../settings/house-rules";
import { ruleKey } from "../settings/name-rows";

export interface Answer {
  /** What a rule leaves out stays as the name list has it. */
  readonly rules?: readonly NameRule[];
  readonly edits?: readonly (Edit & { readonly path: string })[];
  readonly language?: OtherLanguage;
}

/** Answers come a click apart, and each rewrites a whole setting. */
const queued = serialQueue();

export const asGM = <Result>(task: () => Promise<Result>): Promise<Result> =>
  queued(() => {
    requireGM();
    return task();
  });

/** Stores the list that `change` gives, if it gives one, and says whether it did. */
export const changeNames = (change: () => Promise<Names | null>): Promise<boolean> =>
  asGM(async () => {
    const names = await change();
    if (names) await nameRules.set(names);
    return names !== null;
  });

const byKey = remembered((rules: readonly NameRule[]) => new Map(rules.map((rule) => [ruleKey(rule), rule])));

const completed = (rule: NameRule): NameRule => ({ ...byKey(nameRules.get().rules).get(ruleKey(rule)), ...rule });

export const forecastAnswer = ({ rules = [], edits = [], language }: Answer, rulebook: Rulebook): Forecast =>
  forecastEdits(edits, { rulebook, names: withRules(nameList(language), rules.map(completed)) });

async function listRules(given: readonly NameRule[]): Promise<void> {
  const { rules, unreadable } = nameRules.get();
  const newer = byKey(given.map(completed));
  const all = new Set([...rules.map((rule) => newer.get(ruleKey(rule)) ?? rule), ...newer.values()]);
  await nameRules.set({ rules: [...all], unreadable });
}

async function writeEdits(edits: NonNullable<Answer["edits"]>): Promise<void> {
  for (const uuid of new Set(edits.map(({ actor }) => actor))) {
    const actor = actorAt(uuid);
    if (!actor) continue;
    const changes = new Map<string | null, Record<string, unknown>>();
    for (const { id, path, after } of edits.filter((edit) => edit.actor === uuid))
      changes.set(id, { ...changes.get(id), [path]: after });
    const own = changes.get(null);
    const items = [...changes].flatMap(([_id, change]) => (_id && actor.items.has(_id) ? { _id, ...change } : []));
    if (own) await update(actor, own);
    if (items.length > 0) await updateIn(actor, "Item", items);
  }
}

export const applyAnswer = ({ rules = [], edits = [], language }: Answer): Promise<void> =>
  asGM(async () => {
    if (language) await gearLanguageSetting.set(language);
    if (rules.length > 0) await listRules(rules);
    await writeEdits(edits);
  });

export const accept = (key: string): Promise<void> =>
  asGM(() => {
    const review = reviewSetting.get();
    return reviewSetting.set({ ...review, accepted: [...new Set([...review.accepted, key])] });
  });

export const askAgain = (): Promise<void> => asGM(() => reviewSetting.set({ ...reviewSetting.get(), accepted: [] }));

export const answerPounds = (inPounds: boolean): Promise<void> =>
  asGM(async () => {
    if (inPounds) await saveHouseRules({ ...houseRules(), weightsInPounds: true });
    await reviewSetting.set({ ...reviewSetting.get(), poundsAsked: true });
  });
