/** Behaviour that no public source settles. Each switch has its likelier side here; tests run on both. */
export const DEFAULT_SWITCHES = Object.freeze({
  /** A change to an actor's item or effect also fires `updateActor`. */
  itemChangeFiresUpdateActor: false,
  /** A change made through an unlinked token's actor also fires `updateToken`. */
  syntheticChangeFiresUpdateToken: false,
  /** Updating a token's `delta`, `actorLink` or `actorId` also fires `updateActor`. */
  tokenChangeFiresUpdateActor: false,
  /** A change to a base actor also fires `updateActor` for each synthetic actor built from it. */
  baseChangeFiresSyntheticHooks: false,
  /** Creating a document with contents also fires the create hook of each thing in it. */
  contentsFireCreateHooks: false,
  /** Placing an unlinked token also fires `createActor`. */
  tokenFiresCreateActor: false,
  /** A synthetic actor has its base actor's id, rather than its token's. */
  syntheticSharesBaseId: true,
  /** Creating a document under an id that an unlinked token only inherits is refused. */
  inheritedIdIsTaken: true,
  /** Deleting a document that has already gone is refused. */
  deletingTwiceFails: true,
  /** An update that differs in nothing from the sender's copy is sent all the same. */
  unchangedUpdateIsSent: false,
  /** The server tells nobody of an update that differs in nothing from its own copy. */
  serverDropsUnchanged: false,
  /** Pre-update hooks see only what differs, rather than all that was submitted. */
  preUpdateSeesDiff: false,
  /** On 13, a number field rounds and clamps what an effect makes of it, as it does on 14. */
  effectsAreClamped: false,
  /** On 14, a change's text value is stored parsed ("-10" as -10) even when written in 14's own shape. */
  changeValuesAreParsed: true,
  /** An assistant GM has the permission `SETTINGS_MODIFY`. */
  assistantModifiesSettings: true,
  /** A world setting's `onChange` runs on every client, rather than only for the user who set it. */
  onChangeRunsEverywhere: true,
  /** `FormDataExtended#object` has flat dotted keys, rather than nested objects. */
  formDataIsFlat: true,
});

export const SWITCHES = Object.keys(DEFAULT_SWITCHES);

export function chooseSwitches(chosen = {}) {
  for (const name of Object.keys(chosen)) {
    if (!SWITCHES.includes(name)) throw new Error(`The stand-in has no switch "${name}".`);
  }
  return { ...DEFAULT_SWITCHES, ...chosen };
}
