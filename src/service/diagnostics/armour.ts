import { t } from "../../foundry/text";
import { unsavedActor } from "../../foundry/unsaved";
import { host, isMapped } from "../../hosts";
import { selfCheck } from "../../hosts/self-checks";
import { type Outcome, outcomeOf } from "./outcome";
import { ARMOUR, giveSample } from "./sample-gear";
import { bandsByPenalty, load, SCORES, type TestCharacter, unload } from "./test-character";
import { numbersNow, observe } from "./tiers";

const acOf = (actor: Actor.Implementation): number =>
  host()
    .preparedNumbers(actor)
    .find(({ aspect }) => aspect === "ac")?.value ?? 0;

/** Asked of the system, by giving the same armour to somebody with no bonus. The adapter's own sum is under test. */
function dexInAc(actor: Actor.Implementation): number {
  const { name, items } = actor._source;
  const acWith = (dex: number) => acOf(unsavedActor({ name, items, ...selfCheck().character({ ...SCORES, dex }) }));
  return acWith(SCORES.dex) - acWith(10);
}

/** Nothing where players type their own AC. */
export async function* checkArmour(character: TestCharacter): AsyncGenerator<Outcome> {
  const { actor } = character;
  const band = bandsByPenalty(character, ({ losesDex }) => losesDex).at(-1);
  if (!band || isMapped() || !host().inventory.paths.equipped) return;
  const bare = acOf(actor);
  for (const entry of ARMOUR) {
    const armour = await giveSample(actor, entry);
    const [unloaded, dex] = [numbersNow(actor), dexInAc(actor)];
    const unworn = acOf(actor) === bare ? [{ ok: false, text: t("check.armourIgnored") }] : [];
    await load(character, band);
    yield outcomeOf(t(`kind.${entry.kind}`), [...unworn, ...observe(character, band, unloaded, dex)]);
    await unload(character);
    await armour.delete();
  }
}
