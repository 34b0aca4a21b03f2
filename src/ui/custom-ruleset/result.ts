import { nameOf } from "../../foundry/actors";
import { factsText, phraseText, t } from "../../foundry/text";
import { needsMapping } from "../../hosts";
import { unsupportedPenalties } from "../../hosts/penalties";
import type { Rulebook } from "../../rules/load/assess";
import { rate } from "../../service/rating";
import { members } from "../../service/rating/party";
import { aspectName } from "../../service/rating/penalty-text";
import { penaltiesText } from "../../service/rating/text";
import { barView } from "../bar/view";

const MOST_SHOWN = 20;

/** What a ruleset would do to the party, and which of its penalties the table would have to apply. Nothing is written. */
export function resultView(rulebook: Rulebook): object {
  const party = needsMapping() ? [] : members();
  const byHand = new Set<string>();
  const rows = party.slice(0, MOST_SHOWN).map((actor) => {
    const rating = rate(actor, rulebook);
    const name = nameOf(actor);
    if (!rating || "unrated" in rating) return { name, note: rating && phraseText(rating.unrated) };
    for (const aspect of rating.bands.flatMap(({ penalties }) => unsupportedPenalties(actor, penalties))) {
      byHand.add(aspectName(aspect));
    }
    const bar = barView(actor, rating);
    return {
      name,
      bar,
      facts: factsText([bar.state, bar.load, bar.speed]),
      note: factsText(penaltiesText(actor, rating, unsupportedPenalties(actor, rating.penalties))),
    };
  });
  return {
    rows,
    more: party.length > MOST_SHOWN && t("list.more", { more: party.length - MOST_SHOWN }),
    byHand: byHand.size > 0 && t("custom.byHand", { penalties: [...byHand] }),
  };
}
