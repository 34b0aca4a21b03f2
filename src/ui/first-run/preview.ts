import { nameOf } from "../../foundry/actors";
import { say, t } from "../../foundry/text";
import { host } from "../../hosts";
import { freeSpeedOf } from "../../hosts/by-hand";
import { penaltiesIn, type Rating, type Rulebook } from "../../rules/assess";
import { bandFor } from "../../rules/rulesets/ruleset";
import { penalisedSpeed, type Speed } from "../../rules/speed";
import { packingFor } from "../../service/gear/packing";
import { rate } from "../../service/rating";
import { loadText, speedText } from "../../service/rating/describe";
import { barView } from "../bar/view";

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

/** The speed that Apply gives the token; and while the host's own encumbrance is on, the one after that is off. */
function speeds(actor: Actor.Implementation, rating: Rating): { speed?: string; onceOff?: string } {
  const { ownScheme } = host();
  const free = ownScheme ? ownScheme.speedWhenOff(actor) : freeSpeedOf(actor);
  const now = rating.bearer.hostSlows ? freeSpeedOf(actor) : free;
  if (!free || !now) return {};
  const applied = penalisedSpeed(now, rating.penalties);
  const alone = penaltiesIn(bandFor(rating.load, rating.bands), { ...rating.bearer, hostSlows: false }, rating);
  const speed = speedText(penalisedSpeed(free, alone));
  return {
    speed: change(now, applied),
    onceOff: speed === speedText(applied) ? undefined : t("firstRun.onceOff", { speed }),
  };
}

/** What a ruleset would do to one actor. Nothing is written. */
export function previewOf(actor: Actor.Implementation, rulebook: Rulebook) {
  const rating = rate(actor, rulebook);
  const name = nameOf(actor);
  if (!rating || "unrated" in rating) return { name, unrated: rating ? say(rating.unrated) : "", canPack: false };
  return {
    name,
    bar: barView(actor, rating),
    ...speeds(actor, rating),
    costliest: costliest(rating),
    canPack: packingFor(actor, rating) !== null,
  };
}
