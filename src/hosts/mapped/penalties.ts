import type { Change } from "../../foundry/compatibility";
import { asNumber, storedAt } from "../../foundry/data";
import { afterOtherEffects } from "../../foundry/other-effects";
import { exact } from "../../rules/exact";
import { type Penalties, slows } from "../../rules/penalties";
import { add, override } from "../changes";
import type { Aspect } from "../host";
import { accessTo, isWay } from "./effect-access";
import type { Mapping } from "./mapping";
import { runChanges, speedChanges } from "./movement";
import { dexBonus } from "./scores";

/** The lists of numbers that a penalty adds to, and the choice that says which way is better. */
export const MODIFIERS = {
  ac: "acBetter",
  toHit: "toHitBetter",
  dexAttack: "toHitBetter",
  saves: "savesBetter",
  checks: "checksBetter",
} as const;

export type Modifier = keyof typeof MODIFIERS;

export const signOf = (mapping: Mapping, field: Modifier): number => (mapping[MODIFIERS[field]] === "higher" ? 1 : -1);

interface Outcome {
  readonly changes: Change[];
  readonly byHand: Aspect[];
}

/** An amount of null is one that the mapping cannot tell. */
function demands(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties) {
  const bonus = penalties.losesDex ? dexBonus(actor, mapping) : 0;
  const dex = bonus === null ? null : 0 - bonus;
  const all: { aspect: Aspect; field: Modifier; amount: number | null }[] = [
    { aspect: "ac", field: "ac", amount: penalties.ac },
    { aspect: "dexAc", field: "ac", amount: dex && mapping.acDex === "apart" ? null : dex },
    { aspect: "toHit", field: "toHit", amount: penalties.toHit },
    { aspect: "dexAttack", field: "dexAttack", amount: dex },
    { aspect: "saves", field: "saves", amount: penalties.rolls },
    { aspect: "checks", field: "checks", amount: penalties.rolls },
  ];
  return all.filter(({ amount }) => amount !== 0);
}

function shift(actor: Actor.Implementation, path: string, amount: number, isText: boolean): Change[] {
  if (!isText) return add(path, amount);
  const free = afterOtherEffects(actor, path, asNumber(storedAt(actor, path)) ?? 0);
  return override(path, exact(free).add(exact(amount)).toString());
}

/** One change for each path, as Custom System Builder applies no second one. */
function modifiers(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): Outcome {
  const byHand: Aspect[] = [];
  const totals = new Map<string, { field: Modifier; amount: number }>();
  for (const { aspect, field, amount } of demands(actor, mapping, penalties)) {
    const paths = mapping[field];
    // All or none, or a player who applied the rest by hand would apply some twice.
    if (amount === null || !paths.length || !paths.every((path) => isWay(accessTo(actor, mapping, field, path)))) {
      byHand.push(aspect);
      continue;
    }
    for (const path of paths) {
      // One number for both saves and checks is made Hard once.
      const earlier = aspect === "checks" ? 0 : (totals.get(path)?.amount ?? 0);
      totals.set(path, { field, amount: earlier + amount * signOf(mapping, field) });
    }
  }
  const changes = [...totals].flatMap(([path, { field, amount }]) =>
    shift(actor, path, amount, accessTo(actor, mapping, field, path) === "text"),
  );
  return { changes, byHand };
}

/** Every penalty ends up either among the changes or among those to apply by hand. */
export function penalise(actor: Actor.Implementation, mapping: Mapping, penalties: Penalties): Outcome {
  const speed = slows(penalties) ? speedChanges(actor, mapping, penalties) : [];
  const run = penalties.run === 1 ? [] : runChanges(actor, mapping, penalties);
  const { changes, byHand } = modifiers(actor, mapping, penalties);
  if (!speed) byHand.push("speed");
  if (!run) byHand.push("run");
  return { changes: [...(speed ?? []), ...(run ?? []), ...changes], byHand };
}
