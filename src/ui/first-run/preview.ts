import { nameOf } from "../../foundry/actors";
import { say, t } from "../../foundry/text";
import { penaltiesIn, type Rating, type Rulebook } from "../../rules/assess";
import { NO_PENALTIES } from "../../rules/penalties";
import { bandFor } from "../../rules/rulesets/ruleset";
import { packingFor } from "../../service/gear/packing";
import { rate } from "../../service/rating";
import { loadText, speedText, speedUnder } from "../../service/rating/describe";
import { barView } from "../bar/view";

const COSTLIEST = 3;

function costliest(rating: Rating): string[] {
  const stacks = rating.lines.flatMap(({ thing, load }) => (thing && load.gt(0) ? { name: thing.name, load } : []));
  return stacks
    .sort((a, b) => b.load.compare(a.load))
    .slice(0, COSTLIEST)
    .map(({ name, load }) => t("firstRun.stack", { name, load: loadText(load, rating) }));
}

/** What a ruleset would do to one actor, once the host's own encumbrance is off. Nothing is written. */
export function previewOf(actor: Actor.Implementation, rulebook: Rulebook) {
  const rating = rate(actor, rulebook);
  const name = nameOf(actor);
  if (!rating || "unrated" in rating) return { name, unrated: rating ? say(rating.unrated) : "", canPack: false };
  const penalties = penaltiesIn(bandFor(rating.load, rating.bands), { ...rating.bearer, hostSlows: false }, rulebook);
  const [from, to] = [NO_PENALTIES, penalties].map((under) => speedUnder(actor, under));
  const speeds = from && to && { from: speedText(from), to: speedText(to) };
  return {
    name,
    bar: barView(actor, rating),
    speed: speeds && (speeds.from === speeds.to ? speeds.to : t("firstRun.slowed", speeds)),
    costliest: costliest(rating),
    canPack: packingFor(actor, rating) !== null,
  };
}
