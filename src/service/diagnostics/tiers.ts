import { flagPath } from "../../foundry/data";
import { showsIcon } from "../../foundry/generation";
import { t } from "../../foundry/text";
import { update } from "../../foundry/writes";
import { host } from "../../hosts";
import { outOfReach } from "../../hosts/interceptions";
import { selfCheck } from "../../hosts/self-checks";
import { penaltiesIn, type Rating } from "../../rules/assess";
import { type Fraction, greatest, ONE, ZERO } from "../../rules/exact";
import type { Band } from "../../rules/rulesets/ruleset";
import { effectOn } from "../../storage/effect";
import { loadText } from "../rating/describe";
import { iconFor, statusId } from "../sync/statuses";
import { isWriterFor } from "../sync/writer";
import { compare, type Unloaded } from "./demands";
import { type Observation, type Outcome, outcomeOf } from "./outcome";
import { PATIENCE_SECONDS, reaches } from "./reaction";

/** The most that the band allows, or for the last band a little more than the one before. */
function loadIn({ limit, open }: Band, bands: readonly Band[]): Fraction {
  return limit ? limit.sub(open ? 1 : 0) : (bands.at(-2)?.limit ?? ZERO).add(1);
}

function icon(actor: Actor.Implementation, { tier, icon }: Band): Observation {
  const effect = effectOn(actor);
  if (tier === "normal") return { ok: !effect, text: t(effect ? "check.iconStays" : "check.noIcon") };
  const shown = effect?.active && showsIcon(effect) && effect.img === iconFor(icon);
  const ok = Boolean(shown) && actor.statuses.has(statusId(tier));
  return { ok, text: t(ok ? "check.icon" : "check.iconMissing") };
}

function numbers(actor: Actor.Implementation, band: Band, start: Rating, unloaded: Unloaded): Observation[] {
  const penalties = penaltiesIn(band, start.bearer, start);
  const attack = penalties.losesDex ? Math.max(0, selfCheck().dexBonus(actor)) : 0;
  const ac = outOfReach(actor, penalties).includes("dexAc") ? 0 : attack;
  return compare(host().preparedNumbers(actor), unloaded, penalties, { attack, ac });
}

function silence(actor: Actor.Implementation): string {
  if (isWriterFor(actor)) return t("check.noEffect");
  return t("check.noAnswer", { user: game.users.activeGM?.name ?? "", seconds: PATIENCE_SECONDS });
}

/** Loads the character through each tier and back to the first. `start` is its rating while `ballast` weighs nothing. */
export async function* checkTiers(actor: Actor.Implementation, ballast: Item.Implementation, start: Rating) {
  const unloaded = {
    preparedNumbers: host().preparedNumbers(actor),
    unit: host().freeSpeed(actor)?.unit ?? "ft",
  };
  const { bands } = start;
  const pieces = greatest(ONE, start.bearer.things.find(({ id }) => id === ballast.id)?.count ?? ONE);
  for (const band of [...bands.slice(1), ...bands.slice(0, 1)]) {
    const load = loadIn(band, bands);
    const name = t("check.tier", { tier: band.label, load: loadText(load, start) });
    const amount = greatest(ZERO, load.sub(start.load)).mul(start.ruleset.unit.typed.perUnit).div(pieces).toFraction();
    await update(ballast, { [flagPath(start.ruleset.unit.typed.flag)]: amount });
    if (!(await reaches(actor, band.tier))) {
      yield { name, ok: false, detail: silence(actor) } satisfies Outcome;
      return;
    }
    yield outcomeOf(name, [icon(actor, band), ...numbers(actor, band, start, unloaded)]);
  }
}
