/** The temporary character, and the ballast that puts it in each tier. */
import { flagPath } from "../../foundry/data";
import { Refusal } from "../../foundry/notify";
import { say, t } from "../../foundry/text";
import { createActor, createIn, updateIn } from "../../foundry/writes";
import { selfCheck } from "../../hosts/self-checks";
import type { Rating } from "../../rules/assess";
import { type Fraction, greatest, ONE, ZERO } from "../../rules/exact";
import type { Penalties } from "../../rules/penalties";
import type { Band } from "../../rules/rulesets/ruleset";
import { effectFlags, effectOn } from "../../storage/effect";
import { settled } from "../base/pending";
import { newItem } from "../gear/new-items";
import { rate } from "../rating";
import { temporaryData } from "./temporary";
import { written } from "./waiting";

/** With these, every host gives a margin and a DEX bonus to lose. */
export const SCORES = { strength: 12, con: 15, dex: 16 };
export const BALLAST = { kind: "gear", quantity: 3, cn: 20, worth: 0 } as const;

/** Values that keep an item from adding to the load. */
export const WEIGHING_NOTHING = { [flagPath("cn")]: 0, [flagPath("burthen")]: 0 };

export interface TestCharacter {
  readonly actor: Actor.Implementation;
  readonly ballast: Item.Implementation;
  /** Its rating while the ballast weighs nothing. */
  readonly start: Rating;
}

/** A write that a hook has stopped gives nothing. */
export function made<Made>(document: Made | null | undefined): Made {
  if (!document) throw new Refusal("check.vetoed");
  return document;
}

export async function give(actor: Actor.Implementation, data: object): Promise<Item.Implementation> {
  const [item] = await createIn(actor, "Item", [data]);
  return made(actor.items.get(item?.id ?? ""));
}

export function ratingFor(actor: Actor.Implementation): Rating {
  const rating = rate(actor);
  if (!rating) throw new Refusal("check.untracked");
  if ("unrated" in rating) throw new Error(say(rating.unrated));
  return rating;
}

export async function makeCharacter(): Promise<TestCharacter> {
  const actor = made(await createActor({ ...selfCheck().character(SCORES), ...temporaryData() }));
  const values = { [flagPath("kind")]: BALLAST.kind, ...WEIGHING_NOTHING };
  const ballast = await give(actor, newItem({ ...BALLAST, name: t("check.ballast") }, "coin-gp", values));
  await settled();
  return { actor, ballast, start: ratingFor(actor) };
}

/** The most that the band allows, or for the last band a little more than the one before. */
export function loadIn({ limit, open }: Band, { bands }: Rating): Fraction {
  return limit ? limit.sub(open ? 1 : 0) : (bands.at(-2)?.limit ?? ZERO).add(1);
}

export const hasTier = (actor: Actor.Implementation, { tier }: Band): boolean =>
  (effectFlags(effectOn(actor)).tier ?? "normal") === tier;

/** Loads the character, or a token of it, into a band, and waits for the effect. */
export async function load({ actor, ballast, start }: TestCharacter, band: Band, bearer = actor): Promise<void> {
  const pieces = greatest(ONE, start.bearer.things.find(({ id }) => id === ballast.id)?.count ?? ONE);
  const { flag, perUnit } = start.ruleset.unit.typed;
  const amount = greatest(ZERO, loadIn(band, start).sub(start.load)).mul(perUnit).div(pieces).toFraction();
  // Sent even if it is the same, so that a token has a ballast of its own from then on.
  await updateIn(bearer, "Item", [{ _id: ballast.id, [flagPath(flag)]: amount }], { diff: false });
  await written(bearer, () => hasTier(bearer, band));
}

export const lightest = ({ start }: TestCharacter): Band => made(start.bands[0]);

export const unload = (character: TestCharacter, bearer?: Actor.Implementation): Promise<void> =>
  load(character, lightest(character), bearer);

/** The penalised bands, without those that are like an earlier one in what matters to the caller. */
export function bandsByPenalty({ start }: TestCharacter, what: (penalties: Penalties) => unknown): Band[] {
  const bands = start.bands.slice(1);
  const kinds = bands.map(({ penalties }) => JSON.stringify(what(penalties)));
  return bands.filter((_band, at) => kinds.indexOf(kinds[at] ?? "") === at);
}
