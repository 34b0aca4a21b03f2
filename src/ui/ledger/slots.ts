/** The grids of the kit view: what fills each slot, and which tier each slot is in. */
import { t, wordText } from "../../foundry/text";
import { exact, type Fraction, sum } from "../../rules/exact";
import type { Track } from "../../rules/load/assess";
import { fillSlots, type SlotPiece } from "../../rules/load/ledger";
import type { Backpack } from "../../rules/load/ruleset";
import { bandFor } from "../../rules/load/tiers";
import { toneOf } from "../common/bar";
import { CATEGORY_ICONS, type EntryWithView, type ThingView } from "./entries";

/** A larger grid would say nothing at a glance. */
export const MAX_SLOTS = 60;
/** A limit further away than this gets no empty slots drawn up to it. */
const NEAR_LIMIT_SLOTS = 6;
const MAX_PICTURES_PER_SLOT = 4;
const COLUMNS = { person: 5, backpack: 2 };
/** The smallest fraction of a slot that has room for a name. */
export const MIN_TILE_SIZE = exact("1/5");

interface GridItem {
  readonly cost: Fraction;
  readonly view: ThingView;
  /** How many of its pieces make one slot, where they are few enough to draw each. */
  readonly piecesPerSlot?: number | undefined;
}

interface Cell {
  readonly tone: string;
  /** The name of the tier that begins here. */
  readonly begins: string | null;
}

/** The empty grid. It has at least `least` slots, and more if they are needed. */
interface GridLayout {
  readonly least: number;
  readonly inARow: number;
  /** How many rows have full height. Empty rows after these are shorter. */
  readonly tallRows: number;
  cellAt(number: number): Cell;
}

/** A grid item that fills slots but is not a thing, such as a backpack's overflow. */
export function placeholderItem(
  name: string,
  cost: Fraction,
  category: ThingView["category"],
  icon = CATEGORY_ICONS[category],
): GridItem {
  const blank = { key: null, amount: null, cost: "", reason: "", doubt: "", img: null, spot: null };
  return {
    cost,
    view: { ...blank, name, label: name, icon, category, marks: [], overridden: false, draggable: false },
  };
}

function gridItemOf({ cost, view, line: { thing } }: EntryWithView): GridItem {
  const pieces = thing?.count.div(cost);
  const isFew = pieces?.d === 1n && pieces.lte(MAX_PICTURES_PER_SLOT) && thing?.count.gt(1);
  return { cost, view, piecesPerSlot: isFew ? pieces.valueOf() : undefined };
}

/** Entries too small for their own tile share one. */
function groupSmallItems(small: readonly EntryWithView[]): GridItem[] {
  const counted = small.filter(({ cost }) => cost.gt(0));
  if (counted.length === 0) return [];
  const cost = sum(counted.map((entry) => entry.cost));
  const areSpells = counted.every(({ view }) => view.category === "spell");
  return [
    areSpells
      ? placeholderItem(t("ledger.spells"), cost, "spell")
      : placeholderItem(t("ledger.smallThings"), cost, "gear"),
  ];
}

function shapeOf(size: Fraction): string {
  if (size.gte(1)) return size.gt(1) ? "wide" : "whole";
  return size.gte(1 / 2) ? "half" : MIN_TILE_SIZE.lte(size) ? "strip" : "sliver";
}

function tilesOf(pieces: readonly SlotPiece<GridItem>[], inARow: number): object[] {
  const largest = new Map<GridItem, SlotPiece<GridItem>>();
  for (const piece of pieces) if (!largest.get(piece.what)?.size.gte(piece.size)) largest.set(piece.what, piece);
  return pieces.map((piece) => {
    const { view, piecesPerSlot } = piece.what;
    const size = piece.size.valueOf();
    const pictures = piecesPerSlot && size >= 1 ? piecesPerSlot * size : 1;
    const isRest = largest.get(piece.what) !== piece;
    return {
      ...view,
      ...(isRest && { isRest, amount: null, marks: [] }),
      shape: pictures > 1 ? "several" : shapeOf(piece.size),
      pictures: Array.from({ length: pictures }, () => view.img),
      row: Math.floor(piece.slot / inARow) + 1,
      column: (piece.slot % inARow) + 1,
      span: Math.ceil(size),
      from: piece.from.valueOf(),
      part: Math.min(1, size),
    };
  });
}

/** Returns the grid, the entries too small for a tile, and those beyond its last slot. */
export function fillGrid(
  entries: readonly EntryWithView[],
  more: readonly GridItem[],
  { least, inARow, tallRows, cellAt }: GridLayout,
): { grid: object; small: ThingView[]; beyond: ThingView[] } {
  const order = Object.keys(CATEGORY_ICONS);
  const small = entries.filter(({ cost }) => cost.lt(MIN_TILE_SIZE));
  const large = entries
    .filter(({ cost }) => cost.gte(MIN_TILE_SIZE))
    .sort((a, b) => order.indexOf(a.view.category) - order.indexOf(b.view.category) || b.cost.compare(a.cost));
  const { pieces, beyond } = fillSlots(
    [...large.map(gridItemOf), ...groupSmallItems(small), ...more],
    inARow,
    MAX_SLOTS,
  );
  const last = pieces.at(-1);
  const filled = last ? last.slot + Math.ceil(last.size.valueOf()) : 0;
  const cells = Array.from({ length: Math.min(MAX_SLOTS, Math.max(least, filled)) }, (_unused, slot) => ({
    ...cellAt(slot + 1),
    number: slot + 1,
    row: Math.floor(slot / inARow) + 1,
    column: (slot % inARow) + 1,
  }));
  return {
    grid: { cells, tiles: tilesOf(pieces, inARow), inARow, tallRows: Math.max(tallRows, Math.ceil(filled / inARow)) },
    small: small.map(({ view }) => view),
    beyond: beyond.map(({ view }) => view),
  };
}

/** Whole rows, to one slot past the first limit, and past each later one that is near. */
function slotsToShow({ bands, load }: Track): number {
  let slots = Math.max(load.valueOf(), bands[0]?.limit?.valueOf() ?? 0);
  for (const { limit } of bands) if (limit?.lte(slots + NEAR_LIMIT_SLOTS)) slots = Math.max(slots, limit.valueOf() + 1);
  return COLUMNS.person * Math.ceil(slots / COLUMNS.person);
}

/** A slot is in the tier that filling it brings. */
function tierCell({ bands }: Track, number: number): Cell {
  const band = bandFor(exact(number), bands);
  const isFirst = number === 1 || band !== bandFor(exact(number - 1), bands);
  return { tone: toneOf(band, bands), begins: isFirst ? wordText(band.label) : null };
}

export const trackLayout = (track: Track): GridLayout => ({
  least: slotsToShow(track),
  inARow: COLUMNS.person,
  tallRows: 1,
  cellAt: (number) => tierCell(track, number),
});

export function backpackLayout({ holds }: Backpack): GridLayout {
  const least = holds.ceil().valueOf();
  const cellAt = (number: number) => ({
    tone: number > least ? "bad" : "good",
    begins: number === least + 1 ? t("ledger.countsInFull") : null,
  });
  const inARow = COLUMNS.backpack;
  return { least, inARow, tallRows: Math.max(1, Math.min(3, Math.ceil(least / inARow))), cellAt };
}
