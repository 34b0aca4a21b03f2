import { hasStatus } from "../../foundry/actors";
import { showsIcon } from "../../foundry/generation";
import { t, wordText } from "../../foundry/text";
import { host } from "../../hosts";
import { outOfReach } from "../../hosts/interceptions";
import { selfCheck } from "../../hosts/self-checks";
import { penaltiesIn } from "../../rules/assess";
import type { Band } from "../../rules/rulesets/ruleset";
import { effectOn } from "../../storage/effect";
import { aspectName } from "../rating/penalty-text";
import { statusIcon, statusId } from "../rating/statuses";
import { loadText } from "../rating/text";
import { compare, type Unloaded } from "./demands";
import { type Observation, type Outcome, outcomeOf } from "./outcome";
import { lightest, load, loadIn, type TestCharacter } from "./test-character";

export const tierName = ({ label }: Band): string => wordText(label);

export const numbersNow = (actor: Actor.Implementation): Unloaded => ({
  preparedNumbers: host().preparedNumbers(actor),
  unit: host().freeSpeed(actor)?.unit ?? "ft",
});

function iconOn(actor: Actor.Implementation, { tier, icon }: Band): Observation {
  const effect = effectOn(actor);
  const isShown = effect?.active === true && showsIcon(effect);
  if (tier === "normal") {
    // A token keeps an effect with no icon, to hide the one that it inherits.
    const stays = actor.isToken ? isShown : effect !== undefined;
    return { ok: !stays, text: t(stays ? "check.iconStays" : "check.noIcon") };
  }
  const ok = isShown && effect.img === statusIcon(icon) && hasStatus(actor, statusId(tier));
  return { ok, text: t(ok ? "check.icon" : "check.iconMissing") };
}

/** The icon and numbers of `actor`, who is the character or a token of it, against what the band demands. */
export function observe(
  { actor, start }: TestCharacter,
  band: Band,
  unloaded: Unloaded,
  dexInAc = selfCheck().dexBonus(actor),
): Observation[] {
  const penalties = penaltiesIn(band, start.bearer, start);
  const lost = (bonus: number) => (penalties.losesDex ? Math.max(0, bonus) : 0);
  const ac = outOfReach(actor, penalties).includes("dexAc") ? 0 : lost(dexInAc);
  const lostDex = { attack: lost(selfCheck().dexBonus(actor)), ac };
  return [iconOn(actor, band), ...compare(host().preparedNumbers(actor), unloaded, penalties, lostDex)];
}

/** Loads the character through each tier and back to the first. */
export async function* checkTiers(character: TestCharacter): AsyncGenerator<Outcome> {
  const { actor, start } = character;
  const unloaded = numbersNow(actor);
  for (const band of [...start.bands.slice(1), lightest(character)]) {
    await load(character, band);
    const name = t("check.tier", { tier: tierName(band), load: loadText(loadIn(band, start), start) });
    yield outcomeOf(name, observe(character, band, unloaded));
  }
}

/** What some tier of the ruleset leaves to the table. That is no fault, but the GM should know. */
export function leftByHand({ actor, start }: TestCharacter): Outcome {
  const list = [...new Set(start.bands.flatMap(({ penalties }) => outOfReach(actor, penalties)))].map(aspectName);
  return {
    name: t("check.byHand"),
    ok: true,
    detail: t(list.length ? "check.byHandList" : "check.byHandNone", { list }),
  };
}
