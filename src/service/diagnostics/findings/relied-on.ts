/** The behaviours that a feature of the module rests on. */
import { deltaOf } from "../../../foundry/actors";
import { Refusal } from "../../../foundry/notify";
import { listening, replacing } from "../../../foundry/overhearing";
import { restateTime } from "../../../foundry/staging";
import { createMessage, marked, markOf } from "../../../foundry/writes";
import { isTemporary, temporaryData } from "../temporary";
import { made } from "../test-character";
import { isFightOn, saveCombat, startNextRound } from "../test-combat";
import { type Probe, scribbleOn } from "./probe";

/** Setting the clock to what it shows would undo a step that somebody else took at that moment. */
function requireStillClock(): void {
  if (!game.user.can("SETTINGS_MODIFY")) throw new Refusal("check.untried.permission");
  if (isFightOn()) throw new Refusal("check.untried.fight");
  if (game.users.some((user) => user.active && user.isGM && user !== game.user)) {
    throw new Refusal("check.untried.otherGM");
  }
}

export const RELIED_ON_PROBES = {
  /** The server cleans a message, so one is really sent: a whisper to this user alone. */
  async chatKeepsEmptySpans() {
    const content = "<p>[<span></span>[</p>";
    await createMessage({ content, whisper: [game.user.id], flags: temporaryData().flags });
    const message = made(game.messages.find(isTemporary));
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
    await replacing(combat, "setupTurns", noting, () => startNextRound(combat));
    await combat.delete();
    return sorted;
  },

  async storedDeltaIsCurrent({ ballast }, { token, actor }) {
    const text = foundry.utils.randomID();
    await scribbleOn(made(actor.items.get(ballast.id ?? "")), text);
    return JSON.stringify(deltaOf(token)).includes(text);
  },

  async optionsReachTimeHook() {
    requireStillClock();
    const arrived: unknown[] = [];
    const created: Setting.Implementation[] = [];
    const mark = (_setting: unknown, _data: unknown, options: object) => void Object.assign(options, marked({}));
    const listeners = {
      preCreateSetting: mark,
      preUpdateSetting: mark,
      createSetting: (setting: Setting.Implementation) => void (setting.key === "core.time" && created.push(setting)),
      updateWorldTime: (_time: number, _step: number, options: unknown) => void arrived.push(options),
    };
    await listening(listeners, restateTime);
    // A clock that had never moved was not stored.
    for (const setting of created) await setting.delete();
    if (arrived.length === 0) throw new Refusal("check.untried.noTimeHook");
    return arrived.some(markOf);
  },
} satisfies Record<string, Probe>;
