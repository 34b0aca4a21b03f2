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
/** An English inventory has a few names of its own too. Below this share of them, no word list is downloaded. */
const MIN_UNKNOWN_SHARE = 1 / 3;
/** Some other language may know one odd name by chance, and a few in a hundred. */
const MIN_GAIN = { names: 2, share: 1 / 5 };

const oneOfEachName = (items: readonly HostItem[]): HostItem[] =>
  [...new Map(items.map((item) => [item.name, item])).values()].slice(0, MAX_NAMES);

const isKnown = (item: HostItem, grammar: Grammar): boolean => readName(item, grammar).entry !== undefined;

function gearOf(actor: Actor.Implementation): HostItem[] {
  // The catalog's own items are known by their mark, whatever they are called.
  const items = actor.items.filter((item) => !flagsOf(item).entry);
  return oneOfEachName(items.flatMap((item) => host().inventory.read(item) ?? []));
}

function foundryLanguage(): OtherLanguage | undefined {
  const [id = ""] = game.i18n.lang.toLowerCase().split(/[-_]/);
  return isOtherLanguage(id) ? id : undefined;
}

async function bestLanguage(present: Grammar): Promise<OtherLanguage | undefined> {
  // By actor, since only one player may write in another language.
  const inventories = trackedActors().slice(0, MAX_ACTORS).map(gearOf);
  const unknown = oneOfEachName(
    inventories.flatMap((items) => {
      const unread = items.filter((item) => !isKnown(item, present));
      return unread.length >= items.length * MIN_UNKNOWN_SHARE ? unread : [];
    }),
  );
  if (unknown.length < MIN_GAIN.names) return undefined;
  const all = oneOfEachName(inventories.flat());
  const knownIn = (grammar: Grammar): number => all.filter((item) => isKnown(item, grammar)).length;
  let best: OtherLanguage | undefined;
  let toBeat = knownIn(present) + Math.max(MIN_GAIN.names, Math.ceil(unknown.length * MIN_GAIN.share)) - 1;
  // Foundry's language is first, so it wins a tie. One at a time, so that indexing them does not hold up the page.
  for (const id of new Set([foundryLanguage() ?? [], Object.keys(OTHER_LANGUAGES).filter(isOtherLanguage)].flat())) {
    // A word list that fails to load only goes unoffered.
    const known = await loadGrammar(id).then(knownIn, () => 0);
    if (known > toBeat) [best, toBeat] = [id, known];
  }
  return best;
}

/** A language that knows more of the tracked actors' gear than the world's does. It is loaded when this resolves. */
export async function detectGearLanguage(): Promise<OtherLanguage | undefined> {
  const present = gearGrammar();
  return present && !needsMapping() ? trackPending(bestLanguage(present)) : undefined;
}

/** For a new world, which may have no gear yet: failing the names, the language that Foundry runs in. */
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
