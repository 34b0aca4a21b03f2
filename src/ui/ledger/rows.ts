import { flagsOf } from "../../foundry/data";
import { amountText, say, t } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import { KINDS } from "../../rules/gear/kinds";
import { isSetDown, type Place } from "../../rules/gear/nesting";
import { isMovable } from "../../rules/gear/stacks";
import { typedValue } from "../../rules/gear/things";
import type { Line } from "../../rules/rulesets/ruleset";
import { whereLeft } from "../../service/gear/ground";
import { canHold } from "../../service/gear/mover/snapshot";
import { figureText } from "../../service/rating/describe";

const BUTTONS = {
  give: "fa-hand-holding",
  pack: "fa-box",
  unpack: "fa-box-open",
  setDownPart: "fa-divide",
  setDown: "fa-arrow-down",
  pickUp: "fa-arrow-up",
  remove: "fa-xmark",
};

type Button = keyof typeof BUTTONS;

/** Deeper containers are not indented further. */
const DEEPEST = 6;

function buttonsFor(actor: Actor.Implementation, { backpack }: Rating, place: Place): Button[] {
  const { thing, root } = place;
  if (KINDS[thing.kind].burden) return ["remove"];
  if (!isMovable(thing)) return [];
  if (isSetDown(place)) return thing.purse ? ["give"] : ["give", "pickUp"];
  const packable = backpack && !thing.purse && thing !== backpack.thing && canHold(actor, backpack.thing);
  return [
    "give",
    ...(packable ? [root?.thing === backpack.thing ? ("unpack" as const) : ("pack" as const)] : []),
    ...(thing.units > 1 ? ["setDownPart" as const] : []),
    "setDown",
  ];
}

/** Each container is followed by what is in it. By name, so that a row stays where it is when it is acted on. */
function inOrder(places: readonly Place[]): Place[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const inside = new Map<Place | null, Place[]>();
  for (const place of places.toSorted((a, b) => compare(a.thing.name, b.thing.name))) {
    if (!inside.get(place.parent)?.push(place)) inside.set(place.parent, [place]);
  }
  const within = (parent: Place | null): Place[] =>
    (inside.get(parent) ?? []).flatMap((place) => [place, ...within(place)]);
  return within(null);
}

function plainRow({ name, load, reason }: Line, rating: Rating) {
  const amount = figureText(load.abs(), rating);
  return {
    name: typeof name === "string" ? name : say(name),
    cost: load.s < 0n ? `−${amount}` : amount,
    reason: say(reason),
  };
}

/** The rows of the ledger's table: things, then spells, Fatigue and allowances. */
export function ledgerRows(actor: Actor.Implementation, rating: Rating): object[] {
  const lines = new Map(rating.lines.map((line) => [line.thing, line]));
  const typed = rating.ruleset.unit.typed.flag;

  function thingRow(place: Place, line: Line) {
    const { thing, depth } = place;
    const { purse } = flagsOf(actor.items.get(thing.id));
    const left = thing.dropped && whereLeft(actor, place);
    const buttons = (actor.isOwner ? buttonsFor(actor, rating, place) : []).map((action, index, all) => ({
      action,
      icon: BUTTONS[action],
      label: t(`ledger.${action}`, { name: thing.name }),
      // By place from the right, so that the focus stays when "set down" turns into "pick up".
      key: `${thing.id}-${all.length - index}`,
    }));
    return {
      ...plainRow(line, rating),
      ...(left && { reason: t("ledger.leftAt", { scene: left.scene }) }),
      thingId: thing.id,
      hasSheet: !thing.purse,
      count: thing.count.equals(1) ? null : amountText(thing.count),
      depth: Math.min(depth, DEEPEST),
      away: isSetDown(place),
      // The module itself gives coins their kind when they leave a purse.
      overridden: typedValue(thing, typed) !== null || (thing.basis === "chosen" && !purse),
      buttons,
    };
  }

  const things = inOrder(rating.places).flatMap((place) => {
    const line = lines.get(place.thing);
    return line ? thingRow(place, line) : [];
  });
  const steady = { action: "steady", icon: BUTTONS.remove, label: t("ledger.steady"), key: "steady" };
  const others = rating.lines.flatMap((line) => {
    const isStatus = typeof line.name === "object" && line.name.key === "kind.staggered";
    return line.thing
      ? []
      : { ...plainRow(line, rating), depth: 0, buttons: isStatus && actor.isOwner ? [steady] : [] };
  });
  return [...things, ...others];
}
