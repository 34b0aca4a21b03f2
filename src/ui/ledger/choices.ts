/** What a thing's menu offers. Whatever dragging does is here too. */
import { t } from "../../foundry/text";
import { KINDS } from "../../rules/gear/kinds";
import { isSetDown, type MoveTarget, type PlacedThing } from "../../rules/gear/nesting";
import { isMovable } from "../../rules/gear/things";
import type { Rating } from "../../rules/load/assess";
import { isWornKind } from "../../rules/moves/arrive";
import { clearStaggered, setOverride } from "../../service/gear/edits";
import { forecast } from "../../service/gear/forecast";
import { canMoveTo, rearrangeMove } from "../../service/gear/rearrange";
import { pickUpMove } from "../../service/gear/set-down";
import { stateText } from "../../service/rating/text";
import { canGive } from "../../service/treasure/give";
import { askOptions } from "../actor-options";
import { CARRY_ACTIONS, carryActions } from "../carry";
import { GiveWindow } from "../give";
import { askToPickUp } from "../pick-up";
import type { Choice } from "./menu";
import { askToMove, askToRemove, askWhereTo } from "./questions";
import { containersOf, isStaggeredStatus, type Shown } from "./things";

const ICONS = {
  setDown: "fa-arrow-down",
  pickUp: "fa-arrow-up",
  wear: "fa-shirt",
  takeOff: "fa-shirt",
  equip: "fa-hand-fist",
  unequip: "fa-hand",
  putIn: "fa-box",
  takeOut: "fa-box-open",
  movePart: "fa-scissors",
  move: "fa-arrow-right",
  give: "fa-hand-holding",
  keep: "fa-lock",
  remove: "fa-xmark",
  open: "fa-file-lines",
};

type Words = Omit<Choice, "act">;

const words = (does: keyof typeof ICONS, name = ""): Words => ({
  does,
  label: t(`ledger.do.${does}`, { name }),
  icon: ICONS[does],
});

/** The rest are in the dialog's list. */
const MOST_MOVES = 8;

export function wordsFor(place: PlacedThing, spot: MoveTarget): Words {
  if (spot === "ground") return words("setDown");
  if (spot === "worn") return words(isWornKind(place.thing.kind) ? "wear" : "equip");
  if (spot === "unworn") return words(isWornKind(place.thing.kind) ? "takeOff" : "unequip");
  if (spot !== "person") return words("putIn", spot.thing.name);
  if (isSetDown(place)) return words("pickUp");
  return words("takeOut", place.parent?.thing.name);
}

function moves(actor: Actor.Implementation, rating: Rating, place: PlacedThing): Choice[] {
  const { thing } = place;
  const item = actor.items.get(thing.id);
  const everywhere = ["ground", "person", "worn", "unworn", ...containersOf(actor, rating)] as const;
  const possible = everywhere.filter((spot) => canMoveTo(actor, place, spot));
  const spots = possible.filter((spot) => spot !== "worn" && spot !== "unworn");
  const choices = possible.slice(0, MOST_MOVES).map((spot): Choice => {
    // Picking up puts a thing back where it was, which may be in a container, and joins a split stack.
    const goesBack = spot === "person" && item && isSetDown(place);
    const after = forecast(() => (goesBack ? pickUpMove(item) : rearrangeMove(actor, place, thing.units, spot)));
    const then = after?.of(actor)?.rating;
    return {
      ...wordsFor(place, spot),
      note: then && then.tier !== rating.tier ? stateText(then) : undefined,
      act: () => (goesBack ? askToPickUp(item) : askToMove(actor, place, thing.units, spot)),
    };
  });
  if (spots.length === 0 || (thing.units === 1 && possible.length <= MOST_MOVES)) return choices;
  return [...choices, { ...words(thing.units > 1 ? "movePart" : "move"), act: () => askWhereTo(actor, place, spots) }];
}

function ownersChoices(actor: Actor.Implementation, rating: Rating, shown: Shown): Choice[] {
  const { place } = shown;
  const remove = words("remove");
  if (!place) return isStaggeredStatus(shown) ? [{ ...remove, act: () => clearStaggered(actor) }] : [];
  const { thing } = place;
  if (KINDS[thing.kind].burden) return [{ ...remove, act: () => askToRemove(actor, place) }];
  if (!isMovable(thing)) return [];
  const item = actor.items.get(thing.id);
  const keep = { ...words("keep"), checked: thing.keep };
  return [
    ...moves(actor, rating, place),
    ...(canGive(thing) ? [{ ...words("give"), act: () => new GiveWindow(actor, thing).open() }] : []),
    ...(item ? [{ ...keep, act: () => setOverride(item, "keep", thing.keep ? "" : "true") }] : []),
  ];
}

export function choicesFor(actor: Actor.Implementation, rating: Rating, shown: Shown): Choice[] {
  const item = actor.items.get(shown.line.id ?? "");
  return [
    ...(actor.isOwner ? ownersChoices(actor, rating, shown) : []),
    ...(item ? [{ ...words("open"), act: () => item.sheet?.render(true) }] : []),
  ];
}

const CARRY_ICONS = { rides: "fa-horse", carriedBy: "fa-people-carry-box", putDown: "fa-arrow-down" };

/** What is done to the actor itself. */
export function moreChoices(actor: Actor.Implementation): Choice[] {
  const options = { does: "options", label: t("options.open"), icon: "fa-gear", act: () => askOptions(actor) };
  const carrying = carryActions(actor).map((does) => ({
    does,
    label: t(`party.action.${does}`),
    icon: CARRY_ICONS[does],
    act: () => CARRY_ACTIONS[does](actor),
  }));
  return [...carrying, ...(game.user.isGM ? [options] : [])];
}
