/** Which language the world's gear is named in, judged from the names. */
import type { Grammar } from "../../catalog/grammar";
import type { HostItem } from "../../catalog/host-item";
import { isOtherLanguage, OTHER_LANGUAGES, type OtherLanguage } from "../../catalog/languages";
import { readName } from "../../catalog/read-name";
import { flagsOf } from "../../foundry/data";
import { host, needsMapping } from "../../hosts";
import { trackPending } from "../base/pending";
import { trackedActors } from "../rating/tracking";
import { gearGrammar, gearLanguageSetting, loadGrammar } from "../settings/gear-language";

const MAX_ACTORS = 40;
const MAX_NAMES = 200;
/** Any inventory has some unknown names. Below this share of them, no word list is downloaded. */
const MIN_UNKNOWN_SHARE = 1 / 3;
/** How many more names another language must know, since it may match a few by chance. */
const MIN_GAIN = { names: 2, share: 1 / 5 };

const oneOfEachName = (items: readonly HostItem[]): HostItem[] =>
  [...new Map(items.map((item) => [item.name, item])).values()].slice(0, MAX_NAMES);

const isKnown = (item: HostItem, grammar: Grammar): boolean => readName(item, grammar).entry !== undefined;

function gearOf(actor: Actor.Implementation): HostItem[] {
  // Catalog items are recognised by their flag, whatever their name.
  const items = actor.items.filter((item) => !flagsOf(item).entry);
  return oneOfEachName(items.flatMap((item) => host().inventory.read(item) ?? []));
}

function foundryLanguage(): OtherLanguage | undefined {
  const [id = ""] = game.i18n.lang.toLowerCase().split(/[-_]/);
  return isOtherLanguage(id) ? id : undefined;
}

async function bestLanguage(current: Grammar): Promise<OtherLanguage | undefined> {
  // By actor, since only one player may write in another language.
  const inventories = trackedActors().slice(0, MAX_ACTORS).map(gearOf);
  const unknown = oneOfEachName(
    inventories.flatMap((items) => {
      const unread = items.filter((item) => !isKnown(item, current));
      return unread.length >= items.length * MIN_UNKNOWN_SHARE ? unread : [];
    }),
  );
  if (unknown.length < MIN_GAIN.names) return undefined;
  const all = oneOfEachName(inventories.flat());
  const knownIn = (grammar: Grammar): number => all.filter((item) => isKnown(item, grammar)).length;
  let best: OtherLanguage | undefined;
  let toBeat = knownIn(current) + Math.max(MIN_GAIN.names, Math.ceil(unknown.length * MIN_GAIN.share)) - 1;
  // Foundry's language is first, so it wins a tie. One at a time, so that indexing them does not hold up the page.
  for (const id of new Set([foundryLanguage() ?? [], Object.keys(OTHER_LANGUAGES).filter(isOtherLanguage)].flat())) {
    // A language that fails to load is not offered.
    const known = await loadGrammar(id).then(knownIn, () => 0);
    if (known > toBeat) [best, toBeat] = [id, known];
  }
  return best;
}

/** A language that knows more of the tracked actors' gear than the world's does. It is loaded when this resolves. */
export async function detectGearLanguage(): Promise<OtherLanguage | undefined> {
  const current = gearGrammar();
  return current && !needsMapping() ? trackPending(bestLanguage(current)) : undefined;
}

/** For set-up. A new world may have no gear yet, so this falls back to Foundry's own language. */
export async function likelyGearLanguage(): Promise<OtherLanguage | undefined> {
  const id = (await detectGearLanguage()) ?? (gearLanguageSetting.get() === "en" ? foundryLanguage() : undefined);
  return (
    id &&
    trackPending(
      loadGrammar(id).then(
        () => id,
        () => undefined,
      ),
    )
  );
}
