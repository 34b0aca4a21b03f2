import { nameOf } from "../../foundry/actors";
import { phraseText, t } from "../../foundry/text";
import { host } from "../../hosts";
import { freeSpeedOf, unsupportedPenalties } from "../../hosts/penalties";
import type { Rating, Rulebook } from "../../rules/load/assess";
import type { Speed } from "../../rules/penalties";
import { packMove } from "../../service/gear/backpack";
import { forecast } from "../../service/gear/forecast";
import { rate } from "../../service/rating";
import { type ForecastOutcome, forecastEdits } from "../../service/rating/forecast";
import { loadText, speedText } from "../../service/rating/text";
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
function speedChange(
  actor: Actor.Implementation,
  { rating: { input: bearer }, speed }: ForecastOutcome,
): string | undefined {
  const { ownScheme } = host();
  const from = ownScheme && !bearer.hostSlows ? ownScheme.speedWhenOff(actor) : freeSpeedOf(actor);
  return from && speed ? change(from, speed) : undefined;
}

function outcomeOf(actor: Actor.Implementation, rulebook: Rulebook, options: Options): ForecastOutcome | null {
  // A scheme that has been switched off may linger in the system's speeds until a reload.
  const assumed = { rulebook, ownSchemeOff: options.ownSchemeOff || !host().ownScheme?.isOn(actor) };
  const packed = options.keepPacked ? forecast(() => packMove(actor, rulebook), assumed) : null;
  return (packed ?? forecastEdits([], assumed)).of(actor);
}

/** What Apply would do to one actor. Nothing is written. */
export function previewOf(actor: Actor.Implementation, rulebook: Rulebook, options: Options): object {
  const outcome = outcomeOf(actor, rulebook, options);
  const name = nameOf(actor);
  if (!outcome) {
    const now = rate(actor, rulebook);
    return { name, unrated: now && "unrated" in now ? phraseText(now.unrated) : "" };
  }
  const { rating } = outcome;
  return {
    name,
    bar: barView(actor, rating),
    speed: speedChange(actor, outcome),
    byHand: unsupportedPenalties(actor, rating.penalties).includes("speed"),
    costliest: costliest(rating),
  };
}
