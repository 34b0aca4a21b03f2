/** The game system's own encumbrance. */
import { deltaOf, unlinkedTokens } from "../../foundry/actors";
import { requireGM } from "../../foundry/notify";
import { offerReload } from "../../foundry/settings";
import { host } from "../../hosts";
import { trackedActors } from "../rating/tracking";

export const isOwnSchemeOn = (): boolean => trackedActors().some((actor) => host().ownScheme?.isOn(actor));

export async function switchOffOwnScheme(): Promise<void> {
  requireGM();
  const { ownScheme } = host();
  const tokens = unlinkedTokens().flatMap((token) => (deltaOf(token).effects?.length && token.actor) || []);
  await ownScheme?.switchOff([...game.actors, ...tokens]);
  if (ownScheme?.needsReload) await offerReload();
}
