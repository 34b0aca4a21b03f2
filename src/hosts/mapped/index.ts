import { Refusal } from "../../foundry/notify";
import { effectsAgain } from "../effects-again";
import type { Host, Sheets } from "../host";
import { turnOrder } from "../turn-order";
import { rollOver, rollUnder } from "../will-check";
import { isCharacter, isTemplate } from "./document-types";
import { inventoryFor } from "./inventory";
import { mappingSetting, RATES } from "./mapping";
import { freeSpeed } from "./movement";
import { penalise } from "./penalties";
import { preparedNumbers } from "./prepared-numbers";
import { scoreAt } from "./scores";

const WORLDBUILDING: Sheets = {
  actor: [{ selector: '.tab.items[data-tab="items"]', position: "afterbegin" }],
  item: [{ selector: ".sheet-header", position: "afterend" }],
};

const ANY_SYSTEM: Sheets = { actor: [], item: [] };

/** Any other system, by the GM's mapping. */
export const mapped: Host = {
  get inventory() {
    return inventoryFor(mappingSetting.get());
  },
  get sheets() {
    return game.system.id === "worldbuilding" ? WORLDBUILDING : ANY_SYSTEM;
  },
  coinsPerBurthen: 50,
  ownScheme: null,
  interceptions: [turnOrder(), effectsAgain()],
  preparedNumbers,
  isTemplate,
  isUsable: () => mappingSetting.get().strength !== "",
  isCharacter: (actor) => isCharacter(actor, mappingSetting.get()),
  turnRate: () => RATES[mappingSetting.get().speedPer],

  scores(actor) {
    const { strength, con, conBonus, level } = mappingSetting.get();
    return {
      strength: scoreAt(actor, strength),
      con: scoreAt(actor, con),
      conBonus: scoreAt(actor, conBonus),
      casterLevel: scoreAt(actor, level),
    };
  },

  freeSpeed: (actor) => freeSpeed(actor, mappingSetting.get()),
  changes: (actor, penalties) => penalise(actor, mappingSetting.get(), penalties).changes,
  byHand: (actor, penalties) => penalise(actor, mappingSetting.get(), penalties).byHand,

  async rollWill(actor) {
    const { wil, willCheck, willTarget } = mappingSetting.get();
    const score = scoreAt(actor, wil);
    if (score === null) throw new Refusal("mapping.noWil", { name: actor.name });
    return willCheck === "under" ? rollUnder(actor, score) : rollOver(actor, score, willTarget);
  },
};
