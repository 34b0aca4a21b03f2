/** The game system's own encumbrance. */
import { deltaOf, unlinkedTokens } from "../../foundry/actors";
import { requireGM } from "../../foundry/notify";
import { offerReload } from "../../foundry/settings";
import { host } from "../../hosts";
import { trackedActors } from "../rating/tracking";

/** Whether it can slow somebody whom Burthen tracks, or in a world with no characters yet, the first one made. */
export function isOwnSchemeOn(): boolean {
  const { ownScheme, isCharacter } = host();
  if (!ownScheme) return false;
  const actors = trackedActors();
  return actors.some(ownScheme.isOn) || (!actors.some(isCharacter) && ownScheme.isChosen());
}

export async function switchOffOwnScheme(): Promise<void> {
  requireGM();
  const { ownScheme } = host();
  const tokens = unlinkedTokens().flatMap((token) => (deltaOf(token).effects?.length && token.actor) || []);
  await ownScheme?.switchOff([...game.actors, ...tokens]);
  if (ownScheme?.needsReload) await offerReload();
}
