import { exact, type Fraction, least } from "../../exact";
import { HARD, NO_PENALTIES, type Penalties, STOPPED } from "../../penalties";
import { bonusFor } from "../../scores";
import { carrierBands } from "../carriers";
import type { Band, Physique } from "../ruleset";
import { type UsualTier, usualTier } from "../usual-tiers";
import type { Options } from "./options";
import { cnPerBurthen } from "./prices";

const HAMPERED: Penalties = { ...NO_PENALTIES, losesDex: true, toHit: -1, ac: -1, rolls: -HARD };

const tier = (id: UsualTier, penalties: Penalties) => ({ ...usualTier(id), penalties });

export const TIERS = {
  normal: tier("normal", NO_PENALTIES),
  encumbered: tier("encumbered", { ...NO_PENALTIES, losesDex: true, speedCut: 5, run: 1 / 2 }),
  overloaded: tier("overloaded", { ...HAMPERED, speedCut: 10, run: 1 / 3 }),
  straining: tier("straining", { ...HAMPERED, speed: 1 / 2, run: 0 }),
  immobile: tier("immobile", { ...HAMPERED, ...STOPPED }),
};

/** dnd5e gives +1 at CON 12, but the margin starts at 13 on every host. */
const marginOf = ({ con, conBonus }: Physique): number => (con < 13 ? 0 : Math.max(0, conBonus ?? bonusFor(con)));

/** The tiers that begin below `most`, and then none but a standstill. */
function endingAt(most: Fraction, bands: readonly Band[]): Band[] {
  const reached = bands.filter((_band, at) => bands[at - 1]?.limit?.lt(most.floor()) ?? true);
  const capped = reached.map((band) => ({ ...band, limit: least(band.limit ?? most, most) }));
  return [...capped, { ...TIERS.immobile, limit: null }];
}

function characterBands(physique: Physique, { mostTimesStrength }: Options): Band[] {
  const factor = exact(physique.capacityFactor);
  const [strength, bonus, margin] = [
    factor.mul(exact(physique.strength)),
    exact(physique.bonusBurthen),
    marginOf(physique),
  ];
  const onus = strength.add(bonus);
  const bands = [
    { ...TIERS.normal, limit: onus.sub(1) },
    { ...TIERS.encumbered, limit: onus, isCapacity: true },
    ...(margin > 0 ? [{ ...TIERS.overloaded, limit: onus.add(factor.mul(exact(margin))) }] : []),
    { ...TIERS.straining, limit: null },
  ];
  return mostTimesStrength === null ? bands : endingAt(strength.mul(exact(mostTimesStrength)).add(bonus), bands);
}

export function bandsOf(physique: Physique, options: Options): Band[] {
  const inBurthen = (cn: number) =>
    exact(cn).mul(exact(physique.capacityFactor)).div(cnPerBurthen(options)).add(exact(physique.bonusBurthen));
  const bands = physique.carrier ? carrierBands(physique.carrier, inBurthen) : characterBands(physique, options);
  // Rounding the load to choose a tier is the same as moving each limit, and leaves the load exact.
  const open = options.rounding === "down";
  return bands.map((band) => ({ ...band, open, limit: band.limit?.floor().add(open ? 1 : 0) ?? null }));
}
