import { amountOf, isBlank } from "../../catalog/stored-numbers";
import { flagsOf } from "../../foundry/data";
import { say, t } from "../../foundry/text";
import { host } from "../../hosts";
import { type Override, readThing } from "../../hosts/belongings";
import { RULESETS, type Rulebook } from "../../rules/assess";
import { exact, ONE } from "../../rules/exact";
import { showAmount } from "../../rules/gear/amount";
import { isAmmunition, isKind, KINDS } from "../../rules/gear/kinds";
import type { Thing } from "../../rules/gear/things";
import { type Phrase, phrase } from "../../rules/phrase";
import { weighInCn } from "../../rules/rulesets/bez";
import type { HouseRules } from "../../rules/rulesets/house-rules";
import { kindName, lineFor } from "../../rules/rulesets/lines";
import { MISSILES_PER_BOW } from "../../rules/rulesets/onus/allowances";
import { pricesUnder } from "../../rules/rulesets/onus/prices";
import type { Line } from "../../rules/rulesets/ruleset";
import { nameList } from "../../service/settings/name-list";
import { hasNewerFlags } from "../../storage/plain-flags";

type Unit = "cn" | "burthen";

export interface FieldView {
  readonly value: string;
  /** What the field stands for while it is blank. */
  readonly automatic: string;
  readonly shown: boolean;
  readonly locked: boolean;
}

export interface PanelView {
  readonly fields: Readonly<Record<Override, FieldView>>;
  readonly notes: readonly string[];
}

/** What a stack costs by itself. A backpack is taken to be the one worn. */
function lineIn(unit: Unit, thing: Thing, rules: HouseRules): Line {
  if (unit === "cn") return weighInCn(thing);
  const worn = thing.kind === "backpack" && !thing.typedBurthen && thing.count.equals(1);
  if (!worn) return pricesUnder(rules)(thing).line;
  return lineFor(thing, exact(rules.backpackCosts), phrase("reason.backpack", { holds: rules.backpackHolds }));
}

/** What may make a thing free, depending on what else is carried. */
function allowance({ kind, typedBurthen }: Thing): Phrase | null {
  if (typedBurthen) return null;
  if (KINDS[kind].oneWorn) return phrase("itemPanel.oneWorn");
  return isAmmunition({ kind }) ? phrase("itemPanel.freed", { missiles: MISSILES_PER_BOW }) : null;
}

function storedText(stored: unknown): string {
  const amount = amountOf(stored);
  return amount ? showAmount(amount) : isBlank(stored) ? "" : String(stored);
}

/** Null for an item that is not physical. */
export function viewOf(item: Item.Implementation, { ruleset, rules }: Rulebook, editable: boolean): PanelView | null {
  const { inventory } = host();
  const without = (...keys: Override[]) => readThing(item, inventory, nameList(), keys);
  const [thing, automatic] = [without(), without("kind", "cn", "burthen")];
  if (!thing || !automatic) return null;

  const { unit } = RULESETS[ruleset];
  const flags = flagsOf(item);
  const locked = !editable || hasNewerFlags(item);
  const unidentified = inventory.read(item)?.unidentified === true;
  const secret = unidentified && !game.user.isGM;

  const amountField = (key: Unit): FieldView => {
    const piece = { ...(without(key) ?? thing), count: ONE };
    const value = storedText(flags[key]);
    // Under Onus, a typed cn still decides the cost of what goes by weight.
    const shown = key === unit || (key === "cn" && value !== "");
    return { value, automatic: showAmount(lineIn(key, piece, rules).load), shown, locked };
  };

  function cost(key: "automatic" | "now", rated: Thing): string {
    const { load, reason } = lineIn(unit, rated, rules);
    const listed = key === "automatic" && (unit === "cn" ? rated.typedCn : rated.typedBurthen);
    return t(`itemPanel.${key}`, {
      load: t(`itemPanel.load.${unit}`, { load: showAmount(load) }),
      reason: listed ? phrase("itemPanel.listed") : reason,
    });
  }

  const fields = {
    kind: {
      value: isKind(flags.kind) && !secret ? flags.kind : "",
      automatic: t("itemPanel.automaticKind", { kind: kindName(automatic) }),
      shown: true,
      locked: locked || secret,
    },
    cn: amountField("cn"),
    burthen: amountField("burthen"),
  };
  const { basis } = automatic;
  const source = basis === "none" || basis === "chosen" ? "" : t(`itemPanel.basis.${basis}`);
  const overridden = Object.values(fields).some(({ value, shown }) => shown && value !== "");
  const free = unit === "burthen" && allowance(thing);
  const notes = [
    `${cost("automatic", automatic)} ${source}`.trim(),
    overridden && cost("now", thing),
    free && say(free),
    unidentified && !secret && t("itemPanel.unidentified"),
    ...thing.warnings.map(say),
  ];
  return { fields, notes: notes.filter((note) => typeof note === "string") };
}
