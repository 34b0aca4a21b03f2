/** Makes the system's own rolls with no load and under each penalty, and keeps their cards out of the chat. */
import { flagsOf } from "../../foundry/data";
import { withHooks, withProperty } from "../../foundry/diagnostics";
import { t } from "../../foundry/text";
import { host } from "../../hosts";
import { isIntercepted } from "../../hosts/penalties";
import { selfCheck } from "../../hosts/self-checks";
import type { Aspect } from "../../hosts/shared/host";
import type { RollName, TestRoll } from "../../hosts/shared/self-check";
import type { Penalties } from "../../rules/penalties";
import { type Outcome, outcomeOf } from "./outcome";
import { addSample, BOW, bandsByPenalty, loadToBand, type TestCharacter, withTimeout } from "./test-character";
import { changeText, tierName } from "./tiers";

let onCard: (() => void) | null = null;

function mayPost({ _source }: ChatMessage.Implementation): boolean {
  const { card, trial } = flagsOf(_source);
  if (card || trial) return true;
  onCard?.();
  return !onCard && !JSON.stringify(_source).includes(t("check.character"));
}

export const withChatSuppressed = <Result>(task: () => Promise<Result>): Promise<Result> =>
  withHooks({ preCreateChatMessage: mayPost }, task);

/** For a roll that posts a card, perhaps after it has returned. Dice So Nice would show its dice to everybody. */
async function rollWithoutCard<Result>(roll: () => Promise<Result>): Promise<Result> {
  const card = new Promise<void>((resolve) => {
    onCard = resolve;
  });
  try {
    const [result] = await withProperty(game, "dice3d", undefined, () =>
      withTimeout(Promise.all([roll(), card]), "check.tooSlow"),
    );
    return result;
  } finally {
    onCard = null;
  }
}

const ROLLS: readonly { name: RollName; aspect: Aspect; change(penalties: Penalties, dex: number): number }[] = [
  { name: "attack", aspect: "dexAttack", change: ({ toHit, losesDex }, dex) => toHit - (losesDex ? dex : 0) },
  { name: "save", aspect: "saves", change: ({ rolls }) => rolls },
  { name: "check", aspect: "checks", change: ({ rolls }) => rolls },
];

/** The margin of success with the dice subtracted. Rigging the dice instead would affect the GM's own rolls. */
function marginOf({ roll, target = 0, under }: TestRoll): number {
  const total = roll.dice.reduce((rest, die) => rest - (die.total ?? 0), roll.total ?? Number.NaN);
  return under ? target - total : total - target;
}

/** Such a roll is skipped, since `checkMethods` has already reported the missing method. */
const isNotIntercepted = (aspect: Aspect): boolean =>
  host().interceptions.some((interception) => interception.aspects.includes(aspect) && !isIntercepted(interception));

export async function* checkRolls(character: TestCharacter): AsyncGenerator<Outcome> {
  const { actor } = character;
  const { rolls, postsRolls, dexBonus } = selfCheck();
  if (!rolls) return;
  const bow = await addSample(actor, BOW);
  const tried = [];
  for (const kind of ROLLS) {
    const roll = rolls[kind.name];
    if (!roll || isNotIntercepted(kind.aspect)) continue;
    const attempt = () => roll(actor, bow);
    const margin = async () =>
      marginOf(await (postsRolls ? rollWithoutCard(attempt) : withTimeout(attempt(), "check.tooSlow")));
    tried.push({ ...kind, margin, free: await margin() });
  }
  for (const band of tried.length
    ? bandsByPenalty(character, (all) => ROLLS.map(({ change }) => change(all, 1)))
    : []) {
    await loadToBand(character, band);
    const observations = [];
    for (const { name, change, margin, free } of tried) {
      const [found, wanted] = [(await margin()) - free, change(band.penalties, dexBonus(actor))];
      const words = { what: t(`check.roll.${name}`), found: changeText(found), wanted: changeText(wanted) };
      observations.push({ ok: found === wanted, text: t(found === wanted ? "check.right" : "check.wrongRoll", words) });
    }
    yield outcomeOf(t("check.rolls", { tier: tierName(band) }), observations);
  }
}
