import { createScene, placeUnlinked } from "../../foundry/staging";
import { t } from "../../foundry/text";
import { type Outcome, outcomeOf } from "./outcome";
import { isTemporary, temporaryData } from "./temporary";
import { hasTier, lightest, load, made, type TestCharacter, unload } from "./test-character";
import { numbersNow, observe } from "./tiers";
import { written } from "./waiting";

export interface TestToken {
  readonly token: TokenDocument.Implementation;
  readonly actor: Actor.Implementation;
}

/** Unlinked, on a scene that no player sees. */
export async function placeToken({ actor }: TestCharacter): Promise<TestToken> {
  const scene = game.scenes.find(isTemporary) ?? made(await createScene(temporaryData()));
  const token = made(await placeUnlinked(actor, scene));
  return { token, actor: made(token.actor) };
}

/** A token follows its actor until its own gear changes, and from then on leaves that actor as it is. */
export async function* checkToken(character: TestCharacter): AsyncGenerator<Outcome> {
  const [, band] = character.start.bands;
  if (!band) return;
  const unloaded = numbersNow(character.actor);
  await load(character, band);
  const { actor } = await placeToken(character);
  await written(actor, () => hasTier(actor, band));
  yield outcomeOf(t("check.tokenPlaced"), observe({ ...character, actor }, band, unloaded));

  await unload(character, actor);
  const isApart = hasTier(character.actor, band);
  yield outcomeOf(t("check.tokenChanged"), [
    ...observe({ ...character, actor }, lightest(character), unloaded),
    { ok: isApart, text: t(isApart ? "check.baseKept" : "check.baseChanged") },
  ]);
}
