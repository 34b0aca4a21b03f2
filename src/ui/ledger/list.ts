/** The list tab: every entry, with the reason for its load. */
import { phraseText, t, wordText } from "../../foundry/text";
import { sum, ZERO } from "../../rules/exact";
import { isSetDown, type PlacedThing } from "../../rules/gear/nesting";
import { type Rating, totalLoad } from "../../rules/load/assess";
import type { LoadLine } from "../../rules/load/lines";
import { figureText, roundedFigureText } from "../../service/rating/text";
import { byContainer, type EntryWithView } from "./entries";

/** Deeper containers are not indented further. */
const MAX_INDENT = 6;

/** Each container is followed by what is in it. */
function inTreeOrder(entries: readonly EntryWithView[]): EntryWithView[] {
  const inside = byContainer(entries);
  const within = (parent: PlacedThing | null): EntryWithView[] =>
    (inside.get(parent) ?? []).flatMap((entry) => [entry, ...within(entry.place)]);
  return within(null);
}

function listRow({ view, place }: EntryWithView) {
  const away = place !== null && isSetDown(place);
  const spot = view.spot ?? (away ? "ground" : (place?.parent?.thing.id ?? "person"));
  return { ...view, away, spot, depth: Math.min(place?.depth ?? 0, MAX_INDENT) };
}

/** The rating's own lines, which add up to the load with nothing rounded. */
function exactRows(rating: Rating, entries: readonly EntryWithView[]): object[] {
  const exactly = ({ load, reason }: LoadLine) => ({
    cost: load.s < 0n ? `−${figureText(load.abs(), rating)}` : figureText(load, rating),
    reason: phraseText(reason),
  });
  const others = new Map(entries.map((entry) => [entry.line, entry]));
  return [
    ...inTreeOrder(entries).map((entry) => ({ ...listRow(entry), ...exactly(entry.line) })),
    ...rating.lines.flatMap((line) => {
      if (line.thing) return [];
      const entry = others.get(line);
      return { ...(entry ? listRow(entry) : { name: wordText(line.name), depth: 0 }), ...exactly(line) };
    }),
  ];
}

export function listView(rating: Rating, entries: readonly EntryWithView[], isExact: boolean): object {
  const { band, ruleset, tracks } = rating;
  const [load, roundedUp] = [totalLoad(rating), sum(tracks.map((track) => track.roundedUp ?? ZERO))];
  const unit = wordText(ruleset.unit.name);
  const folds = ruleset.unit.fractions || entries.length !== rating.lines.length;
  if (isExact && folds)
    return { unit, folds, isExact, rows: exactRows(rating, entries), total: figureText(load, rating) };
  const rows = [...inTreeOrder(entries), ...entries.filter(({ place }) => !place)].map((entry) => ({
    ...listRow(entry),
    ...(entry.packed && { cost: t("ledger.inBackpack", { load: entry.view.cost }) }),
  }));
  const notes = [
    entries.some(({ packed }) => packed) && t("ledger.packedNote"),
    roundedUp.gt(0) && t("ledger.roundedNote", { load: roundedFigureText(load.sub(roundedUp), rating) }),
  ];
  return {
    unit,
    folds,
    rows,
    notes: notes.filter(Boolean),
    total: roundedFigureText(load, rating, band.open ? "floor" : "ceil"),
  };
}
