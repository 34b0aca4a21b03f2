/** What the form's buttons do to a draft. */
import { t } from "../../foundry/text";
import { costDraft, type Draft, poolDraft, tierDraft } from "./draft";

function unusedId(stem: string, taken: readonly string[]): string {
  let number = taken.length + 1;
  while (taken.includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** It starts with the penalties of the tier before it, which it can only be meant to outdo. */
export function addTier({ tiers }: Draft, after: number): void {
  const ids = tiers.map(({ tier }) => tier);
  const blank = tierDraft({ tier: unusedId("tier", ids), label: t("custom.newTier"), icon: "heavy" });
  const { penalties, last } = tiers[after] ?? blank;
  tiers.splice(after + 1, 0, { ...blank, last, penalties: { ...penalties } });
}

export const addScore = ({ capacity }: Draft): unknown => capacity.rows.push({ upTo: "", factor: "" });

export const addCost = ({ costs }: Draft): unknown => costs.push(costDraft({ cost: 1 }));

export function addPool({ pools }: Draft): void {
  const keys = pools.map(({ key }) => key);
  pools.push(poolDraft(unusedId("group", keys), { name: t("custom.newPool"), round: "up", step: 1 }));
}

export function removePool({ pools, costs, other }: Draft, at: number): void {
  const [removed] = pools.splice(at, 1);
  for (const row of [...costs, other]) if (row.pool === removed?.key) row.pool = "";
}

export function removeThing({ costs }: Draft, thing: string): void {
  for (const row of costs) row.things = row.things.filter((other) => other !== thing);
}

/** A thing has one cost, so it leaves any other row. */
export function addThing(draft: Draft, at: number, thing: string): void {
  removeThing(draft, thing);
  draft.costs[at]?.things.push(thing);
}
