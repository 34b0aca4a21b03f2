/** Tests undocumented Foundry behaviours. A probe is named after the stand-in's matching switch, if there is one. */
import { deltaOf } from "../../foundry/actors";
import { effectFields } from "../../foundry/compatibility";
import { flagPath, numberAt, valueAt } from "../../foundry/data";
import {
  firesHook,
  isRefused,
  resendWorldTime,
  unsavedAssistant,
  wholeNumberPath,
  withHooks,
  withProperty,
} from "../../foundry/diagnostics";
import { createItems, markedOptions, markOf, unsavedActor } from "../../foundry/documents";
import { messageOf, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { selfCheck } from "../../hosts/self-checks";
import { add } from "../../hosts/shared/changes";
import type { Outcome } from "./outcome";
import { isTemporary, temporaryData } from "./temporary";
import { addItem, addSample, ROPE, requireCreated, sampleData, type TestCharacter } from "./test-character";
import { isCombatRunning, placeToken, saveCombat, startNextRound, type TestToken } from "./tokens";

/** Answers one question about Foundry. Where it cannot, it throws the reason. */
type Probe = (character: TestCharacter, token: TestToken) => boolean | Promise<boolean>;

/** A flag that nothing reads, for writes with no other effect. */
const DUMMY_FLAG = flagPath("scribble");

const writeDummyFlag = (
  document: Actor.Implementation | Item.Implementation,
  text = foundry.utils.randomID(),
): Promise<unknown> => document.update({ [DUMMY_FLAG]: text });

/** Rewriting the current time would undo a change that somebody else made at that moment. */
function requireIdleClock(): void {
  if (!game.user.can("SETTINGS_MODIFY")) throw new Refusal("check.untried.permission");
  if (isCombatRunning()) throw new Refusal("check.untried.fight");
  if (game.users.some((user) => user.active && user.isGM && user !== game.user)) {
    throw new Refusal("check.untried.otherGM");
  }
}

/** Behaviours that a feature of the module depends on. */
const FEATURE_PROBES = {
  /** The server sanitises messages, so a real one is sent, whispered to this user alone. */
  async chatKeepsEmptySpans() {
    const content = "<p>[<span></span>[</p>";
    await ChatMessage.implementation.create({ content, whisper: [game.user.id], flags: temporaryData().flags });
    const message = requireCreated(game.messages.find(isTemporary));
    const shown = await message.renderHTML();
    await message.delete();
    return shown.innerHTML.includes(content);
  },

  async newRoundSortsTurns(_character, token) {
    const combat = await saveCombat([{ ...token, initiative: 1 }]);
    const setupTurns = combat.setupTurns.bind(combat);
    let sorted = false;
    const noting = () => {
      sorted = true;
      return setupTurns();
    };
    await withProperty(combat, "setupTurns", noting, () => startNextRound(combat));
    await combat.delete();
    return sorted;
  },

  async storedDeltaIsCurrent({ ballast }, { token, actor }) {
    const text = foundry.utils.randomID();
    await writeDummyFlag(requireCreated(actor.items.get(ballast.id ?? "")), text);
    return JSON.stringify(deltaOf(token)).includes(text);
  },

  async optionsReachTimeHook() {
    requireIdleClock();
    const arrived: unknown[] = [];
    const created: Setting.Implementation[] = [];
    const mark = (_setting: unknown, _data: unknown, options: object) => void Object.assign(options, markedOptions({}));
    const listeners = {
      preCreateSetting: mark,
      preUpdateSetting: mark,
      createSetting: (setting: Setting.Implementation) => void (setting.key === "core.time" && created.push(setting)),
      updateWorldTime: (_time: number, _step: number, options: unknown) => void arrived.push(options),
    };
    await withHooks(listeners, resendWorldTime);
    // The time setting did not exist before, so remove it again.
    for (const setting of created) await setting.delete();
    if (arrived.length === 0) throw new Refusal("check.untried.noTimeHook");
    return arrived.some(markOf);
  },
} satisfies Record<string, Probe>;

const is = (document: object) => (other: object) => other === document;

/** Which hooks a write fires besides its own. */
const HOOK_PROBES = {
  itemChangeFiresUpdateActor: ({ actor, ballast }) =>
    firesHook("updateActor", is(actor), () => writeDummyFlag(ballast)),

  syntheticChangeFiresUpdateToken: (_character, { token, actor }) =>
    firesHook("updateToken", is(token), () => writeDummyFlag(actor)),

  tokenChangeFiresUpdateActor: (_character, { token, actor }) =>
    firesHook("updateActor", is(actor), () => token.update({ [`delta.${DUMMY_FLAG}`]: foundry.utils.randomID() })),

  baseChangeFiresSyntheticHooks: (character, { actor }) =>
    firesHook("updateActor", is(actor), () => writeDummyFlag(character.actor)),

  contentsFireCreateHooks: ({ actor }) =>
    firesHook(
      "createActiveEffect",
      ({ parent }: ActiveEffect.Implementation) => parent?.parent === actor,
      () => addItem(actor, { ...sampleData(ROPE), effects: [{ name: actor.name, disabled: true }] }),
    ),

  tokenFiresCreateActor: (character) =>
    firesHook(
      "createActor",
      ({ token }: Actor.Implementation) => token?.actorId === character.actor.id,
      () => placeToken(character),
    ),
} satisfies Record<string, Probe>;

const firesUpdateItem = (item: Item.Implementation, write: () => Promise<unknown>): Promise<boolean> =>
  firesHook("updateItem", (other: object) => other === item, write);

/** What happens to redundant or late writes. */
const WRITE_PROBES = {
  async inheritedIdIsTaken(character, { actor }) {
    const rope = await addSample(character.actor, ROPE);
    return isRefused(() => createItems(actor, [rope.toObject()], { keepId: true }));
  },

  async deletingTwiceFails({ actor }) {
    const { id } = await addSample(actor, ROPE);
    const deletion = () => actor.deleteEmbeddedDocuments("Item", [id ?? ""]);
    await deletion();
    return isRefused(deletion);
  },

  /**
   * The server may fire no hook for it. But an update that is never sent resolves before a real one started earlier.
   */
  async unchangedUpdateIsSent({ actor, ballast }) {
    const real = writeDummyFlag(actor).then(() => true);
    const unchanged = ballast.update({ name: ballast._source.name }).then(() => false);
    let waited = false;
    const told = await firesUpdateItem(ballast, async () => {
      waited = await Promise.race([real, unchanged]);
      await Promise.all([real, unchanged]);
    });
    return told || waited;
  },

  /** Only this client's copy is altered, so that the update differs from it and not from the server's. */
  async serverDropsUnchanged({ ballast }) {
    await writeDummyFlag(ballast, "saved");
    ballast.updateSource({ [DUMMY_FLAG]: "unsaved" });
    return !(await firesUpdateItem(ballast, () => writeDummyFlag(ballast, "saved")));
  },

  preUpdateSeesDiff: ({ ballast }) =>
    firesHook(
      "preUpdateItem",
      (item: object, changes: object) => item === ballast && valueAt(changes, "name") === undefined,
      () => ballast.update({ name: ballast._source.name, [DUMMY_FLAG]: foundry.utils.randomID() }),
    ),
} satisfies Record<string, Probe>;

/** How Foundry transforms the data that it is given. */
const DATA_PROBES = {
  syntheticSharesBaseId: (character, { actor }) => actor.id === character.actor.id,

  /** Read from `overrides`, since the system may round the number itself afterwards. */
  effectsAreClamped({ actor }) {
    if (selfCheck().refusesFractions) throw new Refusal("check.untried.fractions");
    const path = wholeNumberPath(actor);
    const { name, type, system } = actor._source;
    const effects = [{ _id: foundry.utils.randomID(), name, ...effectFields(add(path ?? DUMMY_FLAG, 0.75), false) }];
    const result = path ? numberAt(unsavedActor({ name, type, system, effects }).overrides, path) : null;
    if (result === null) throw new Refusal("check.untried.noField");
    return Number.isInteger(result);
  },

  async changeValuesAreParsed({ actor }) {
    const effects = [{ name: actor.name, disabled: true, ...effectFields(add(DUMMY_FLAG, -10), false) }];
    const { _source } = await addItem(actor, { ...sampleData(ROPE), effects });
    return ["changes", "system.changes"].some((list) => valueAt(_source, `effects.0.${list}.0.value`) === -10);
  },

  assistantModifiesSettings: ({ actor }) => unsavedAssistant(actor.name).can("SETTINGS_MODIFY"),

  formDataIsFlat() {
    const form = Object.assign(document.createElement("form"), { innerHTML: '<input type="text" name="a.b">' });
    return "a.b" in new foundry.applications.ux.FormDataExtended(form).object;
  },
} satisfies Record<string, Probe>;

const PROBES = { ...FEATURE_PROBES, ...HOOK_PROBES, ...WRITE_PROBES, ...DATA_PROBES } satisfies Record<string, Probe>;

const isProbeKey = (key: string): key is keyof typeof PROBES => key in PROBES;

async function runProbe(probe: Probe, character: TestCharacter, token: Promise<TestToken>): Promise<string> {
  try {
    return t((await probe(character, await token)) ? "check.yes" : "check.no");
  } catch (error) {
    return t("check.notTried", { reason: messageOf(error) });
  }
}

export async function runProbes(character: TestCharacter): Promise<Outcome[]> {
  const token = placeToken(character);
  const findings = [];
  for (const key of Object.keys(PROBES).filter(isProbeKey)) {
    findings.push({
      name: t(`check.question.${key}`),
      ok: true,
      detail: await runProbe(PROBES[key], character, token),
    });
  }
  return findings;
}
