/** How Foundry shapes what it is given. */
import { numberAt, valueAt } from "../../../foundry/data";
import { effectFields } from "../../../foundry/generation";
import { Refusal } from "../../../foundry/notify";
import { unsavedAssistant, wholeNumberPath } from "../../../foundry/staging";
import { unsavedActor } from "../../../foundry/unsaved";
import { add } from "../../../hosts/changes";
import { selfCheck } from "../../../hosts/self-checks";
import { ROPE, sampleData } from "../sample-gear";
import { give } from "../test-character";
import { type Probe, SCRIBBLE } from "./probe";

export const DATA_PROBES = {
  syntheticSharesBaseId: (character, { actor }) => actor.id === character.actor.id,

  /** Read from `overrides`, since the system may round the number itself afterwards. */
  effectsAreClamped({ actor }) {
    if (selfCheck().refusesFractions) throw new Refusal("check.untried.fractions");
    const path = wholeNumberPath(actor);
    const { name, type, system } = actor._source;
    const effects = [{ _id: foundry.utils.randomID(), name, ...effectFields(add(path ?? SCRIBBLE, 0.75), false) }];
    const result = path ? numberAt(unsavedActor({ name, type, system, effects }).overrides, path) : null;
    if (result === null) throw new Refusal("check.untried.noField");
    return Number.isInteger(result);
  },

  async changeValuesAreParsed({ actor }) {
    const effects = [{ name: actor.name, disabled: true, ...effectFields(add(SCRIBBLE, -10), false) }];
    const { _source } = await give(actor, { ...sampleData(ROPE), effects });
    return ["changes", "system.changes"].some((list) => valueAt(_source, `effects.0.${list}.0.value`) === -10);
  },

  assistantModifiesSettings: ({ actor }) => unsavedAssistant(actor.name).can("SETTINGS_MODIFY"),

  formDataIsFlat() {
    const form = Object.assign(document.createElement("form"), { innerHTML: '<input type="text" name="a.b">' });
    return "a.b" in new foundry.applications.ux.FormDataExtended(form).object;
  },
} satisfies Record<string, Probe>;
