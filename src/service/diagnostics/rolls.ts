/** The system's own rolls, made with no load and again under each penalty. */
import { t } from "../../foundry/text";
import { host } from "../../hosts";
import type { Aspect } from "../../hosts/host";
import { isIntercepted } from "../../hosts/interceptions";
import type { Attempt, RollName } from "../../hosts/self-check";
import { selfCheck } from "../../hosts/self-checks";
import type { Penalties } from "../../rules/penalties";
import { unposted } from "./chat";
import { changeText } from "./demands";
import { type Outcome, outcomeOf } from "./outcome";
import { BOW, giveSample } from "./sample-gear";
import { bandsByPenalty, load, type TestCharacter } from "./test-character";
import { tierName } from "./tiers";
import { inTime } from "./waiting";

const ROLLS: readonly { name: RollName; aspect: Aspect; change(penalties: Penalties, dex: number): number }[] = [
  { name: "attack", aspect: "dexAttack", change: ({ toHit, losesDex }, dex) => toHit - (losesDex ? dex : 0) },
  { name: "save", aspect: "saves", change: ({ rolls }) => rolls },
  { name: "check", aspect: "checks", change: ({ rolls }) => rolls },
];

/** By how much it would have passed with every die at 0. Fixing the dice themselves would fix the GM's too. */
function marginOf({ roll, target = 0, under }: Attempt): number {
  const total = roll.dice.reduce((rest, die) => rest - (die.total ?? 0), roll.total ?? Number.NaN);
  return under ? target - total : total - target;
}

/** The row on the system's methods has told of one that is gone. */
const isByHand = (aspect: Aspect): boolean =>
  host().interceptions.some((interception) => interception.aspects.includes(aspect) && !isIntercepted(interception));

export async function* checkRolls(character: TestCharacter): AsyncGenerator<Outcome> {
  const { actor } = character;
  const { rolls, postsRolls, dexBonus } = selfCheck();
  if (!rolls) return;
  const bow = await giveSample(actor, BOW);
  const tried = [];
  for (const kind of ROLLS) {
    const roll = rolls[kind.name];
    if (!roll || isByHand(kind.aspect)) continue;
    const attempt = () => roll(actor, bow);
    const margin = async () => marginOf(await (postsRolls ? unposted(attempt) : inTime(attempt(), "check.tooSlow")));
    tried.push({ ...kind, margin, free: await margin() });
  }
  for (const band of tried.length
    ? bandsByPenalty(character, (all) => ROLLS.map(({ change }) => change(all, 1)))
    : []) {
    await load(character, band);
    const observations = [];
    for (const { name, change, margin, free } of tried) {
      const [found, wanted] = [(await margin()) - free, change(band.penalties, dexBonus(actor))];
      const words = { what: t(`check.roll.${name}`), found: changeText(found), wanted: changeText(wanted) };
      observations.push({ ok: found === wanted, text: t(found === wanted ? "check.right" : "check.wrongRoll", words) });
    }
    yield outcomeOf(t("check.rolls", { tier: tierName(band) }), observations);
  }
}
