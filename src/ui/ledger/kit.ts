/** The kit view: sections of things, each of which is a place to drop others. */
import { factsText, listText, t } from "../../foundry/text";
import { sum, ZERO } from "../../rules/exact";
import { fullnessById, percentFull } from "../../rules/gear/fullness";
import { isSetDown, type PlacedThing } from "../../rules/gear/nesting";
import type { Rating } from "../../rules/load/assess";
import { backpackOverflow } from "../../rules/load/ledger";
import type { Backpack } from "../../rules/load/ruleset";
import { portionText, roundedFigureText, roundedLoadText } from "../../service/rating/text";
import { byContainer, type EntryWithView, insideMark, type ThingView } from "./entries";
import { backpackLayout, fillGrid, MAX_SLOTS, MIN_TILE_SIZE, personLayout, placeholderItem } from "./slots";

interface Section {
  readonly title: string;
  /** The container that it is the inside of, where that is not drawn elsewhere. */
  readonly holder?: ThingView;
  /** Where a thing that is dropped here goes. */
  readonly spot: string | null;
  /** A worn thing that is dropped here is taken off. */
  readonly takesOff?: boolean;
  readonly figure?: string;
  readonly fill?: { readonly percent: number; readonly isOver: boolean };
  readonly grid?: object;
  readonly groups: readonly { readonly title?: string; readonly things: readonly ThingView[] }[];
  /** Things show what they cost, as nothing else does. */
  readonly priced?: boolean;
}

/** A carrier's limits, like some rulesets', are too far off to draw each slot. */
export const hasSlots = ({ ruleset, input: bearer, bands }: Rating): boolean =>
  ruleset.features.slots && !bearer.carrier && (bands[0]?.limit?.lt(MAX_SLOTS) ?? true);

const viewsOf = (shown: readonly EntryWithView[]): ThingView[] => shown.map(({ view }) => view);

/** Where a container's contents are drawn among other things, each says where it is. */
function withContainerMarks(shown: readonly EntryWithView[], outer: PlacedThing | null = null): EntryWithView[] {
  return shown.map((one) => {
    const parent = one.place?.parent;
    if (!parent || parent === outer) return one;
    const mark = insideMark(parent.thing);
    const label = factsText([one.view.label, mark.label]);
    return { ...one, view: { ...one.view, label, marks: [...one.view.marks, mark] } };
  });
}

function slotGroups({ small, beyond }: { small: ThingView[]; beyond: ThingView[] }): Section["groups"] {
  const groups = [
    { title: t("ledger.section.beyond"), things: beyond },
    { title: t("ledger.section.small"), things: small },
  ];
  return groups.filter(({ things }) => things.length > 0);
}

function personSection(rating: Rating, shown: readonly EntryWithView[]): Section {
  const [over, name] = [backpackOverflow(rating), rating.backpack?.thing.name ?? ""];
  const more = over.gt(0) ? [placeholderItem(t("ledger.overflow", { name }), over, "burden", "fa-box-open")] : [];
  const drawn = fillGrid(withContainerMarks(shown), more, personLayout(rating));
  return { title: t("ledger.section.person"), spot: "person", grid: drawn.grid, groups: slotGroups(drawn) };
}

function backpackSection(rating: Rating, backpack: Backpack, shown: readonly EntryWithView[]): Section {
  const { thing, holds, filled } = backpack;
  const place = rating.places.find((candidate) => candidate.thing === thing);
  const drawn = fillGrid(withContainerMarks(shown, place), [], backpackLayout(backpack));
  const figure = t("ledger.fill", { filled: roundedFigureText(filled, rating, "ceil"), holds });
  return { title: thing.name, spot: thing.id, figure, grid: drawn.grid, groups: slotGroups(drawn) };
}

function cardSection(rating: Rating, title: string, spot: string | null, shown: readonly EntryWithView[]): Section {
  const figure = roundedLoadText(sum(shown.map(({ cost }) => cost)), rating);
  return { title, spot, figure, priced: true, groups: [{ things: viewsOf(shown) }] };
}

/** How full it is goes by weight, so a ruleset that counts something else is given a percentage. */
function containerSection(
  rating: Rating,
  { view, line: { thing } }: EntryWithView,
  contents: readonly EntryWithView[],
): Section {
  const section = cardSection(rating, view.name, view.spot, contents);
  const filled = fullnessById(rating.places).get(thing?.id ?? "")?.filled ?? ZERO;
  const holds = thing?.capacity?.cn;
  const inCn = rating.rules.cnPerUnit.equals(1);
  if (!holds?.gt(0)) return inCn ? { ...section, figure: t("ledger.holdsCn", { filled: filled.valueOf() }) } : section;
  const percent = percentFull(filled, holds);
  const figure = inCn
    ? t("ledger.fillCn", { filled: filled.valueOf(), holds: holds.valueOf() })
    : factsText([!thing?.weightless && section.figure, t("ledger.percentFull", { percent })]);
  return { ...section, figure, fill: { percent: Math.min(100, percent), isOver: percent > 100 } };
}

/** All that is in a container, at any depth. */
function allContents(
  inside: ReadonlyMap<PlacedThing | null, EntryWithView[]>,
  place: PlacedThing | null,
): EntryWithView[] {
  return (inside.get(place) ?? []).flatMap((one) => [one, ...allContents(inside, one.place)]);
}

/** A container's tile, as large as it is with its contents. */
function withContents(rating: Rating, sack: EntryWithView, contents: readonly EntryWithView[]): EntryWithView {
  const cost = sum([sack, ...contents].map((one) => one.cost));
  const largestFirst = contents.toSorted((a, b) => b.cost.compare(a.cost));
  const names = largestFirst.flatMap(({ line: { thing } }) =>
    thing ? portionText({ thing, units: thing.units }) : [],
  );
  const { name, marks } = sack.view;
  const amount = t("ledger.holding", { things: listText(names, 1) });
  const label = factsText([
    t("ledger.withAmount", { name, amount }),
    roundedLoadText(cost, rating),
    ...marks.map((mark) => mark.label),
  ]);
  return { ...sack, cost, view: { ...sack.view, amount, label, sort: largestFirst[0]?.view.sort ?? "gear" } };
}

/** A sack that is too small for a slot fills the slots of what is in it, and has a section that lists those things. */
function collapseSacks(
  rating: Rating,
  shown: readonly EntryWithView[],
): { loose: EntryWithView[]; sections: Section[] } {
  const inside = byContainer(shown);
  const loose = new Set(shown);
  const sections: Section[] = [];
  for (const sack of shown.toSorted((a, b) => (a.place?.depth ?? 0) - (b.place?.depth ?? 0))) {
    const contents =
      sack.place && loose.has(sack) && sack.cost.lt(MIN_TILE_SIZE) ? allContents(inside, sack.place) : [];
    if (sum(contents.map(({ cost }) => cost)).lt(MIN_TILE_SIZE)) continue;
    for (const one of [sack, ...contents]) loose.delete(one);
    loose.add(withContents(rating, sack, contents));
    sections.push(containerSection(rating, sack, withContainerMarks(contents, sack.place)));
  }
  return { loose: [...loose], sections };
}

function slotSections(rating: Rating, carried: readonly EntryWithView[]): Section[] {
  const { backpack } = rating;
  // What is in a weightless container fills no slot.
  const inside = byContainer(carried);
  const where = (packed: boolean) =>
    collapseSacks(
      rating,
      carried.filter((one) => one.packed === packed && !one.place?.exemptReason),
    );
  const [person, pack] = [where(false), where(true)];
  const bags = carried.filter(({ place }) => place?.thing.weightless && !place.exemptReason);
  return [
    personSection(rating, person.loose),
    ...(backpack ? [backpackSection(rating, backpack, pack.loose)] : []),
    ...person.sections,
    ...pack.sections,
    ...bags.map((bag) => ({
      ...containerSection(rating, bag, withContainerMarks(allContents(inside, bag.place), bag.place)),
      priced: false,
    })),
  ];
}

function weightSections(rating: Rating, carried: readonly EntryWithView[]): Section[] {
  const inside = byContainer(carried);
  const isContainer = ({ view, place }: EntryWithView) => place !== null && (view.spot !== null || inside.has(place));
  const thingsIn = (place: PlacedThing | null) => (inside.get(place) ?? []).filter((one) => !isContainer(one));
  const isWorn = ({ view, line }: EntryWithView) => view.sort === "inUse" || line.thing?.equipped === true;
  const inUse = thingsIn(null).filter(isWorn);
  const loose = thingsIn(null).filter((one) => !isWorn(one));
  const others = carried.filter(({ place }) => !place);
  const wears = rating.input.tracksEquipped && !rating.input.carrier;
  return [
    ...(wears || inUse.length > 0
      ? [cardSection(rating, t("ledger.section.worn"), wears ? "worn" : "person", inUse)]
      : []),
    { ...cardSection(rating, t("ledger.section.carried"), "person", loose), takesOff: wears },
    ...withContainerMarks(carried.filter(isContainer)).map((one) => ({
      ...containerSection(rating, one, thingsIn(one.place)),
      holder: one.view,
    })),
    ...(others.length > 0 ? [cardSection(rating, t("ledger.section.counted"), null, others)] : []),
  ];
}

export function kitSections(rating: Rating, shown: readonly EntryWithView[]): Section[] {
  const lies = ({ place }: EntryWithView) => place !== null && isSetDown(place);
  const carried = shown.filter((one) => !lies(one));
  const down = shown.filter(lies);
  const things = [
    ...viewsOf(down.filter(({ line }) => line.thing?.dropped)),
    ...viewsOf(withContainerMarks(down.filter(({ line }) => !line.thing?.dropped))),
  ];
  return [
    ...(hasSlots(rating) ? slotSections : weightSections)(rating, carried),
    { title: t("ledger.section.ground"), spot: "ground", groups: [{ things }] },
  ];
}
