import { nameOf } from "../../foundry/actors";
import { say, t } from "../../foundry/text";
import { host } from "../../hosts";
import { freeSpeedOf } from "../../hosts/by-hand";
import { outOfReach } from "../../hosts/interceptions";
import type { Rating, Rulebook, Unrated } from "../../rules/assess";
import { penalisedSpeed, type Speed } from "../../rules/speed";
import { forecast } from "../../service/gear/forecast";
import { packMove } from "../../service/gear/packing";
import { rate } from "../../service/rating";
import { loadText, speedText } from "../../service/rating/describe";
import { forecastEdits } from "../../service/rating/foreseen";
import { barView } from "../bar/view";
import type { Options } from "./options";

const COSTLIEST = 3;

function costliest(rating: Rating): string[] {
  const stacks = rating.lines.flatMap(({ thing, load }) => (thing && load.gt(0) ? { name: thing.name, load } : []));
  return stacks
    .sort((a, b) => b.load.compare(a.load))
    .slice(0, COSTLIEST)
    .map(({ name, load }) => t("firstRun.stack", { name, load: loadText(load, rating) }));
}

function change(from: Speed, to: Speed): string {
  const texts = { from: speedText(from), to: speedText(to) };
  return texts.from === texts.to ? texts.to : t("firstRun.slowed", texts);
}

/** From the speed without any load, unless the system's own encumbrance stays on. */
function speedChange(actor: Actor.Implementation, { bearer, penalties }: Rating): string | undefined {
  const { ownScheme } = host();
  const from = ownScheme && !bearer.hostSlows ? ownScheme.speedWhenOff(actor) : freeSpeedOf(actor);
  return from ? change(from, penalisedSpeed(from, penalties)) : undefined;
}

function ratingAfter(actor: Actor.Implementation, rulebook: Rulebook, options: Options): Rating | Unrated | null {
  const now = rate(actor, rulebook);
  if (!now || "unrated" in now) return now;
  const assumed = { rulebook, ownSchemeOff: options.ownSchemeOff };
  const packed = options.keepPacked ? forecast(() => packMove(actor, rulebook), assumed) : null;
  return (packed ?? forecastEdits([], assumed)).of(actor)?.rating ?? now;
}

/** What Apply would do to one actor. Nothing is written. */
export function previewOf(actor: Actor.Implementation, rulebook: Rulebook, options: Options): object {
  const rating = ratingAfter(actor, rulebook, options);
  const name = nameOf(actor);
  if (!rating || "unrated" in rating) return { name, unrated: rating ? say(rating.unrated) : "" };
  return {
    name,
    bar: barView(actor, rating),
    speed: speedChange(actor, rating),
    byHand: outOfReach(actor, rating.penalties).includes("speed"),
    costliest: costliest(rating),
  };
}
