/** The answers that are offered for each kind of doubt. */
import type { NameRule } from "../../catalog/name-list";
import { amountInField } from "../../foundry/amount";
import { flagPath, numberAt } from "../../foundry/data";
import { host } from "../../hosts";
import type { Override } from "../../hosts/belongings";
import type { Rulebook } from "../../rules/assess";
import { exact, type Fraction, greatest, ONE, ZERO } from "../../rules/exact";
import { type Phrase, phrase } from "../../rules/phrase";
import { carrierFlag } from "../../storage/carrier";
import { storable } from "../gear/overrides";
import { loadText } from "../rating/text";
import { AMOUNTS } from "../settings/name-rows";
import type { Answer } from "./answers";
import { type CarrierQuestion, type Case, type GearQuestion, scopeOn } from "./doubts";

export interface Fix extends Answer {
  readonly label: Phrase;
}

const itemEdit = ({ actor, doubt }: Case, path: string, after: unknown) => ({
  actor: actor.uuid,
  id: doubt.thing.id,
  path,
  after,
});

const flagEdit = (one: Case, key: Override, text: string) => itemEdit(one, flagPath(key), storable(key, text));

/**
 * Puts the name on the GM's list, so that what the party finds later is right too. The rule is only for things that are
 * like the row's in having a weight or none: a carpet of 300 cn is not what the GM was asked about if the row's is at 0.
 */
export function ratedAs({ cases }: GearQuestion, values: Omit<NameRule, "name" | "only">): Answer {
  const { name } = cases[0].doubt.thing;
  const scopes = new Set(cases.map(({ actor, doubt }) => scopeOn(actor, doubt.thing)));
  // The list does not reach an item that has a kind of its own.
  const marked = cases.filter(({ doubt }) => ["chosen", "entry"].includes(doubt.thing.basis));
  return {
    rules: [...scopes].map((only) => ({ name, ...values, only })),
    edits: (["kind", ...AMOUNTS] as const).flatMap((key) => {
      const text = values[key];
      return text ? marked.map((one) => flagEdit(one, key, text)) : [];
    }),
  };
}

const USUAL_COSTS = { counted: ["1/4", "1", "2"], weighed: ["1", "10", "100"] };

function usualCosts(question: GearQuestion, rulebook: Rulebook): Fix[] {
  const { fractions, typed } = rulebook.ruleset.unit;
  return USUAL_COSTS[fractions ? "counted" : "weighed"].map(exact).map((cost) => ({
    label: phrase("review.costs", { load: loadText(cost, rulebook) }),
    ...ratedAs(question, { [typed.flag]: amountInField(cost.mul(typed.perUnit)) }),
  }));
}

function likelyKind(question: GearQuestion): Fix[] {
  const kind = question.cases[0].doubt.thing.mayBe;
  return kind
    ? [{ label: phrase("review.countAs", { kind: phrase(`kind.${kind}`) }), ...ratedAs(question, { kind }) }]
    : [];
}

const eachOf = ({ doubt }: Case): Fraction => doubt.thing.cn.div(doubt.about === "bundle" ? doubt.pieces : ONE);

/** Mends the host's own weight where it can: left as it is, it would make 11 spikes read as 11 bundles. */
function sharedWeight(one: Case) {
  const part = eachOf(one).div(one.doubt.thing.cn);
  const source = one.actor.items.get(one.doubt.thing.id)?._source ?? {};
  const edits = (host().inventory.weightPaths ?? []).flatMap((path) => {
    const stored = numberAt(source, path);
    return stored ? itemEdit(one, path, exact(stored).mul(part).valueOf()) : [];
  });
  return edits.length > 0 ? edits : [flagEdit(one, "cn", amountInField(eachOf(one)))];
}

function unbundled({ cases }: GearQuestion, { ruleset }: Rulebook): Fix {
  const cn = eachOf(cases[0]);
  const isOneFigure = !ruleset.unit.fractions && cases.every((one) => eachOf(one).equals(cn));
  const label = isOneFigure ? phrase("review.each", { cn }) : phrase("review.divide");
  return { label, edits: cases.flatMap(sharedWeight) };
}

function enlarged({ cases }: GearQuestion, { ruleset }: Rulebook): Fix {
  const needed = ({ doubt }: Case) =>
    doubt.about === "overfull" ? doubt.filled.div(greatest(ONE, doubt.thing.count)) : ZERO;
  const cn = cases.map(needed).reduce(greatest).ceil();
  return {
    label: ruleset.unit.fractions ? phrase("review.holdsAll") : phrase("review.holds", { cn }),
    edits: cases.map((one) => flagEdit(one, "capacity", amountInField(cn))),
  };
}

export function fixesFor(question: GearQuestion, rulebook: Rulebook): Fix[] {
  switch (question.cases[0].doubt.about) {
    case "byWeight":
      return [...likelyKind(question), ...usualCosts(question, rulebook)];
    case "noWeight":
      return usualCosts(question, rulebook);
    case "freeCoins":
      return [{ label: phrase("review.free"), ...ratedAs(question, { cn: "0", burthen: "0" }) }];
    case "bundle":
      return [unbundled(question, rulebook)];
    case "overfull":
      return [enlarged(question, rulebook)];
    case "reading":
      return [];
  }
}

export const carrierFix = ({ actors, limits }: CarrierQuestion): Fix => ({
  label: phrase("review.carrier"),
  edits: actors.flatMap(({ uuid }) =>
    Object.entries(carrierFlag.change(limits)).map(([path, after]) => ({ actor: uuid, id: null, path, after })),
  ),
});
