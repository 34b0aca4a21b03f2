/** Which hooks a write fires besides its own. */
import { fires } from "../../../foundry/overhearing";
import { update } from "../../../foundry/writes";
import { ROPE, sampleData } from "../sample-gear";
import { give } from "../test-character";
import { placeToken } from "../tokens";
import { type Probe, SCRIBBLE, scribbleOn } from "./probe";

const is = (document: object) => (other: object) => other === document;

export const HOOK_PROBES = {
  itemChangeFiresUpdateActor: ({ actor, ballast }) => fires("updateActor", is(actor), () => scribbleOn(ballast)),

  syntheticChangeFiresUpdateToken: (_character, { token, actor }) =>
    fires("updateToken", is(token), () => scribbleOn(actor)),

  tokenChangeFiresUpdateActor: (_character, { token, actor }) =>
    fires("updateActor", is(actor), () => update(token, { [`delta.${SCRIBBLE}`]: foundry.utils.randomID() })),

  baseChangeFiresSyntheticHooks: (character, { actor }) =>
    fires("updateActor", is(actor), () => scribbleOn(character.actor)),

  contentsFireCreateHooks: ({ actor }) =>
    fires(
      "createActiveEffect",
      ({ parent }: ActiveEffect.Implementation) => parent?.parent === actor,
      () => give(actor, { ...sampleData(ROPE), effects: [{ name: actor.name, disabled: true }] }),
    ),

  tokenFiresCreateActor: (character) =>
    fires(
      "createActor",
      ({ token }: Actor.Implementation) => token?.actorId === character.actor.id,
      () => placeToken(character),
    ),
} satisfies Record<string, Probe>;
