import { mayObserve, nameOf } from "../../foundry/actors";
import { factsText, listText, phraseText, t } from "../../foundry/text";
import { isDead } from "../../hosts";
import { hasFatigue, type Rating, ratingOrNull } from "../../rules/load/assess";
import { fatigueOutlookText } from "../../service/clock/fatigue-actions";
import { rate } from "../../service/rating";
import { isMember, isRiding, partyPace, travellers } from "../../service/rating/party";
import { bearerFault, bearersOf } from "../../service/rating/passengers";
import { currentPenaltiesText } from "../../service/rating/text";
import { carrierOf } from "../../service/rating/tracking";
import { barView } from "../bar/view";
import { carryActions } from "../carry";
import { willButtons } from "../will";
import { idPart } from "../window";

function carriedText(actor: Actor.Implementation): string {
  const bearers = bearersOf(actor);
  const names = listText(bearers.filter(mayObserve).map(nameOf));
  if (!names) return t(bearers.length > 0 ? "carry.carried" : "party.riding");
  return t(bearers.every(carrierOf) ? "carry.rides" : "carry.carriedBy", { names });
}

/** What this user may do with the actor, by the names of the actions. */
function actionsFor(actor: Actor.Implementation, rating: Rating | null) {
  const { isGM } = game.user;
  const rests = isGM && rating !== null && hasFatigue(rating, rating.input);
  const offered = [
    ["overnight", rests],
    ["long", rests],
    ["fatigue", rests],
    ["options", isGM],
    ["remove", isGM && isMember(actor)],
  ] as const;
  const actions = [...carryActions(actor), ...offered.flatMap(([action, may]) => (may ? action : []))];
  return actions.map((action) => ({ action, label: t(`party.action.${action}`) }));
}

function rowOf(actor: Actor.Implementation, setsPace: boolean) {
  const result = rate(actor);
  const rating = ratingOrNull(result);
  const [dead, rides, fault] = [isDead(actor), isRiding(actor), bearerFault(actor)];
  const tags = [
    dead && t("party.dead"),
    carrierOf(actor) && t("options.carrier"),
    rides && carriedText(actor),
    setsPace && t("party.setsPace"),
  ];
  return {
    uuid: actor.uuid,
    key: idPart(actor),
    name: nameOf(actor),
    tags: tags.filter(Boolean),
    walks: !dead && !rides,
    bar: rating && barView(actor, rating),
    costs: rating && !dead && factsText(currentPenaltiesText(actor, rating)),
    unrated: result && "unrated" in result ? phraseText(result.unrated) : "",
    notes: [rating && fatigueOutlookText(actor, rating), fault && phraseText(fault)].filter(Boolean),
    will: rating?.condition === "spent" && !dead ? willButtons(actor) : [],
    actions: actionsFor(actor, rating),
  };
}

/** The party and its mounts, as far as this user may observe them. */
export function memberRows() {
  const pace = partyPace();
  const setters = pace && !pace.even ? pace.setBy : [];
  return travellers()
    .filter(mayObserve)
    .map((actor) => rowOf(actor, setters.includes(actor)));
}
