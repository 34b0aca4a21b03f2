/** The grids of the kit view: what fills each slot, and which tier each slot is in. */
import { t, wordText } from "../../foundry/text";
import { exact, type Fraction, sum } from "../../rules/exact";
import type { Rating } from "../../rules/load/assess";
import { fillSlots, type SlotPiece } from "../../rules/load/ledger";
import type { Backpack } from "../../rules/load/ruleset";
import { bandFor } from "../../rules/load/tiers";
import { toneOf } from "../bar/view";
import { type Shown, SORTS, type ThingView } from "./things";

/** A larger grid would say nothing at a glance. */
export const MOST_SLOTS = 60;
/** Empty slots are not drawn for the sake of a limit that is further off than this. */
const NEAR = 6;
const MOST_PICTURES_IN_A_SLOT = 4;
const IN_A_ROW = { person: 5, backpack: 2 };
/** The least part of a slot that has room for a name. */
export const THINNEST = exact("1/5");

interface Filler {
  readonly cost: Fraction;
  readonly view: ThingView;
  /** How many of its pieces make one slot, where they are few enough to draw each. */
  readonly inASlot?: number | undefined;
}

interface Cell {
  readonly tone: string;
  /** The name of the tier that begins here. */
  readonly begins: string | null;
}

/** The empty grid. It has at least `least` slots, and more if they are needed. */
interface Frame {
  readonly least: number;
  readonly inARow: number;
  /** Empty rows after so many are drawn low. */
  readonly tallRows: number;
  cellAt(number: number): Cell;
}

/** Something that takes room and is no thing. */
export function filler(name: string, cost: Fraction, sort: ThingView["sort"], icon = SORTS[sort]): Filler {
  const blank = { key: null, amount: null, cost: "", reason: "", doubt: "", img: null, spot: null };
  return { cost, view: { ...blank, name, label: name, icon, sort, marks: [], overridden: false, drags: false } };
}

function fillerOf({ cost, view, line: { thing } }: Shown): Filler {
  const pieces = thing?.count.div(cost);
  const isFew = pieces?.d === 1n && pieces.lte(MOST_PICTURES_IN_A_SLOT) && thing?.count.gt(1);
  return { cost, view, inASlot: isFew ? pieces.valueOf() : undefined };
}

/** What is too thin to draw by itself is drawn together. */
function together(small: readonly Shown[]): Filler[] {
  const counted = small.filter(({ cost }) => cost.gt(0));
  if (counted.length === 0) return [];
  const cost = sum(counted.map((entry) => entry.cost));
  const areSpells = counted.every(({ view }) => view.sort === "spell");
  return [areSpells ? filler(t("ledger.spells"), cost, "spell") : filler(t("ledger.smallThings"), cost, "gear")];
}

function shapeOf(size: Fraction): string {
  if (size.gte(1)) return size.gt(1) ? "wide" : "whole";
  return size.gte(1 / 2) ? "half" : THINNEST.lte(size) ? "strip" : "sliver";
}

function tilesOf(pieces: readonly SlotPiece<Filler>[], inARow: number): object[] {
  const largest = new Map<Filler, SlotPiece<Filler>>();
  for (const piece of pieces) if (!largest.get(piece.what)?.size.gte(piece.size)) largest.set(piece.what, piece);
  return pieces.map((piece) => {
    const { view, inASlot } = piece.what;
    const size = piece.size.valueOf();
    const pictures = inASlot && size >= 1 ? inASlot * size : 1;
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

/** A filled grid, and what has no slot of its own in it. */
export function gridOf(
  shown: readonly Shown[],
  more: readonly Filler[],
  { least, inARow, tallRows, cellAt }: Frame,
): { grid: object; small: ThingView[]; beyond: ThingView[] } {
  const order = Object.keys(SORTS);
  const small = shown.filter(({ cost }) => cost.lt(THINNEST));
  const large = shown
    .filter(({ cost }) => cost.gte(THINNEST))
    .sort((a, b) => order.indexOf(a.view.sort) - order.indexOf(b.view.sort) || b.cost.compare(a.cost));
  const { pieces, beyond } = fillSlots([...large.map(fillerOf), ...together(small), ...more], inARow, MOST_SLOTS);
  const last = pieces.at(-1);
  const filled = last ? last.slot + Math.ceil(last.size.valueOf()) : 0;
  const cells = Array.from({ length: Math.min(MOST_SLOTS, Math.max(least, filled)) }, (_unused, slot) => ({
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
function slotsToShow({ bands, load }: Rating): number {
  let slots = Math.max(load.valueOf(), bands[0]?.limit?.valueOf() ?? 0);
  for (const { limit } of bands) if (limit?.lte(slots + NEAR)) slots = Math.max(slots, limit.valueOf() + 1);
  return IN_A_ROW.person * Math.ceil(slots / IN_A_ROW.person);
}

/** A slot is in the tier that filling it brings. */
function tierCell({ bands }: Rating, number: number): Cell {
  const band = bandFor(exact(number), bands);
  const isFirst = number === 1 || band !== bandFor(exact(number - 1), bands);
  return { tone: toneOf(band, bands), begins: isFirst ? wordText(band.label) : null };
}

export const personFrame = (rating: Rating): Frame => ({
  least: slotsToShow(rating),
  inARow: IN_A_ROW.person,
  tallRows: 1,
  cellAt: (number) => tierCell(rating, number),
});

export function backpackFrame({ holds }: Backpack): Frame {
  const least = holds.ceil().valueOf();
  const cellAt = (number: number) => ({
    tone: number > least ? "bad" : "good",
    begins: number === least + 1 ? t("ledger.countsInFull") : null,
  });
  const inARow = IN_A_ROW.backpack;
  return { least, inARow, tallRows: Math.max(1, Math.min(3, Math.ceil(least / inARow))), cellAt };
}
