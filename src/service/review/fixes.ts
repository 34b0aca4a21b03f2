/** The answers that are offered for a doubt: what each would do, and doing it. */
import type { NameRule } from "../../catalog/name-list";
import { nameKey } from "../../catalog/names";
import { amountInField } from "../../foundry/amount";
import { numberAt } from "../../foundry/data";
import { requireGM } from "../../foundry/notify";
import { update } from "../../foundry/writes";
import { host } from "../../hosts";
import { assess, ifRated, type Rating, type Rulebook } from "../../rules/assess";
import { exact, type Fraction, greatest, ONE, ZERO } from "../../rules/exact";
import type { Thing } from "../../rules/gear/things";
import { type Phrase, phrase } from "../../rules/phrase";
import { nameRules } from "../../storage/names";
import { reviewSetting } from "../../storage/review";
import { setOverride } from "../gear/overrides";
import { ratingOf } from "../rating";
import { loadText } from "../rating/describe";
import { setCarrier } from "../rating/tracking";
import { houseRules, saveHouseRules } from "../settings/house-rules";
import { replacing } from "../settings/name-rows";
import { inTurn } from "../work";
import type { CarrierQuestion, Case, GearQuestion } from "./doubts";

export interface Outcome {
  readonly actor: Actor.Implementation;
  readonly before: Rating | null;
  readonly after: Rating | null;
}

export interface Fix {
  readonly label: Phrase;
  foresee(): Outcome[];
  apply(): Promise<void>;
}

/** Answers come a click apart, and each rewrites a whole setting. */
const queued = inTurn();

const asGM = (answer: () => Promise<unknown>): Promise<void> =>
  queued(async () => {
    requireGM();
    await answer();
  });

async function forEachItem(cases: readonly Case[], change: (item: Item.Implementation, one: Case) => Promise<unknown>) {
  for (const one of cases) {
    const item = one.actor.items.get(one.doubt.thing.id);
    if (item) await change(item, one);
  }
}

function outcomesOf(cases: readonly Case[], changed: (one: Case) => Partial<Thing>): Outcome[] {
  const things = new Map(cases.map((one) => [one.doubt.thing, { ...one.doubt.thing, ...changed(one) }]));
  return [...new Map(cases.map(({ actor, rating }) => [actor, rating]))].map(([actor, before]) => {
    const bearer = { ...before.bearer, things: before.bearer.things.map((thing) => things.get(thing) ?? thing) };
    return { actor, before, after: ifRated(assess(bearer, before)) };
  });
}

/** Puts the name on the GM's list, so that things of that name which the party finds later are right too. */
export const rateAs = ({ cases }: GearQuestion, answer: Omit<NameRule, "name">): Promise<void> =>
  asGM(async () => {
    const { name } = cases[0].doubt.thing;
    const { rules, unreadable } = nameRules.get();
    const listed = rules.find((rule) => nameKey(rule.name) === nameKey(name));
    await nameRules.set({ rules: replacing(rules, [{ name, ...listed, ...answer }]), unreadable });
    // The list does not reach an item that has a kind of its own.
    const marked = cases.filter(({ doubt }) => ["chosen", "entry"].includes(doubt.thing.basis));
    await forEachItem(marked, async (item, { doubt }) => {
      if (answer.kind && answer.kind !== doubt.thing.kind) await setOverride(item, "kind", answer.kind);
      for (const key of ["cn", "burthen"] as const) if (answer[key]) await setOverride(item, key, answer[key]);
    });
  });

function valued(question: GearQuestion, label: Phrase, values: { cn?: Fraction; burthen?: Fraction }): Fix {
  const { cn, burthen } = values;
  const texts = Object.fromEntries(Object.entries(values).map(([key, amount]) => [key, amountInField(amount)]));
  return {
    label,
    foresee: () =>
      outcomesOf(question.cases, () => ({ ...(cn && { typedCn: cn }), ...(burthen && { typedBurthen: burthen }) })),
    apply: () => rateAs(question, { kind: question.cases[0].doubt.thing.kind, ...texts }),
  };
}

const USUAL_COSTS = { counted: ["1/4", "1", "2"], weighed: ["1", "10", "100"] };

function usualCosts(question: GearQuestion, rulebook: Rulebook): Fix[] {
  const { fractions, typed } = rulebook.ruleset.unit;
  return USUAL_COSTS[fractions ? "counted" : "weighed"].map(exact).map((cost) => {
    const label = phrase("review.costs", { load: loadText(cost, rulebook) });
    return valued(question, label, { [typed.flag]: cost.mul(typed.perUnit) });
  });
}

const eachOf = ({ doubt }: Case): Fraction => doubt.thing.cn.div(doubt.about === "bundle" ? doubt.pieces : ONE);

/** Mends the host's own weight where it can: left as it is, it would make 11 spikes read as 11 bundles. */
function shareWeight(item: Item.Implementation, one: Case): Promise<unknown> {
  const part = eachOf(one).div(one.doubt.thing.cn);
  const changes = (host().inventory.weightPaths ?? []).flatMap((path) => {
    const stored = numberAt(item._source, path);
    return stored ? [[path, exact(stored).mul(part).valueOf()]] : [];
  });
  if (changes.length === 0) return setOverride(item, "cn", amountInField(eachOf(one)));
  return update(item, Object.fromEntries(changes));
}

const unbundled = ({ cases }: GearQuestion): Fix => ({
  label: phrase("review.each", { cn: eachOf(cases[0]) }),
  foresee: () => outcomesOf(cases, (one) => ({ cn: eachOf(one) })),
  apply: () => asGM(() => forEachItem(cases, shareWeight)),
});

function enlarged({ cases }: GearQuestion): Fix {
  const needed = ({ doubt }: Case) =>
    doubt.about === "overfull" ? doubt.filled.div(greatest(ONE, doubt.thing.count)) : ZERO;
  const cn = cases.map(needed).reduce(greatest).ceil();
  return {
    label: phrase("review.holds", { cn }),
    foresee: () =>
      outcomesOf(cases, ({ doubt: { thing } }) => ({
        capacity: thing.capacity && { ...thing.capacity, cn: cn.mul(greatest(ONE, thing.count)) },
      })),
    apply: () => asGM(() => forEachItem(cases, (item) => setOverride(item, "capacity", amountInField(cn)))),
  };
}

export function fixesFor(question: GearQuestion, rulebook: Rulebook): Fix[] {
  switch (question.cases[0].doubt.about) {
    case "byWeight":
    case "noWeight":
      return usualCosts(question, rulebook);
    case "freeCoins":
      return [valued(question, phrase("review.free"), { cn: ZERO, burthen: ZERO })];
    case "bundle":
      return [unbundled(question)];
    case "overfull":
      return [enlarged(question)];
    case "reading":
      return [];
  }
}

export const carrierFix = ({ actors, limits }: CarrierQuestion, rulebook: Rulebook): Fix => ({
  label: phrase("review.carrier"),
  foresee: () =>
    actors.map((actor) => {
      const before = ratingOf(actor, rulebook);
      return { actor, before, after: before && ifRated(assess({ ...before.bearer, carrier: limits }, before)) };
    }),
  apply: () =>
    asGM(async () => {
      for (const actor of actors) await setCarrier(actor, limits);
    }),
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
