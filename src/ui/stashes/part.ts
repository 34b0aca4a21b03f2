/** The party window's list of stashes. */
import { actorAt, nameOf } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { totalGold } from "../../rules/gear/stacks";
import { trackPending } from "../../service/base/pending";
import { travellers } from "../../service/rating/party";
import { goldText } from "../../service/rating/text";
import { haulCarriedBy, haulCarriersOutsideParty } from "../../service/treasure/haul";
import { deleteStash, stashes } from "../../service/treasure/stashes";
import { type Stash, stashOf } from "../../storage/actor-flags";
import { openLazily } from "../lazy-window";
import { type Action, idPart, templatePath } from "../window";
import { contentsOf, figuresOf, placeText } from "./contents";

export const STASHES_PARTIAL = templatePath("parts/stashes");

function rowFor(stash: Stash): object {
  const { actor, lost } = stash;
  const places = contentsOf(stash);
  // What has become of a lost one is the GM's secret.
  const isShown = !lost || game.user.isGM;
  const row = { uuid: actor.uuid, key: idPart(actor), name: actor.name, place: placeText(stash), lost, isShown };
  return { ...row, ...(isShown && figuresOf(places)), isEmpty: places.length === 0 };
}

function strayText(actor: Actor.Implementation): string | [] {
  const haul = haulCarriedBy(actor);
  return haul.length > 0 ? t("stash.elsewhere", { name: nameOf(actor), gold: goldText(totalGold(haul)) }) : [];
}

/** What the partial is given, as `treasure`. */
export function stashesContext(): object {
  const haul = travellers().flatMap(haulCarriedBy);
  return {
    isGM: game.user.isGM,
    haul: haul.length > 0 ? t("stash.carried", { gold: goldText(totalGold(haul)) }) : t("stash.carriedNone"),
    // It may be a thief who has it.
    strays: game.user.isGM ? haulCarriersOutsideParty().flatMap(strayText) : [],
    stashes: stashes().map(rowFor),
  };
}

/** While treasure is switched off, a stash is listed only until it has been emptied. */
export const stashesToEmpty = (): object[] =>
  stashes()
    .filter((stash) => !stash.lost && contentsOf(stash).length > 0)
    .map(({ actor }) => ({ uuid: actor.uuid, key: idPart(actor), name: actor.name }));

const onStash =
  (act: (stash: Stash) => unknown): Action =>
  (control) => {
    const actor = actorAt(control.closest<HTMLElement>("[data-stash]")?.dataset.stash ?? "");
    const stash = actor && stashOf(actor);
    if (!stash) throw new Refusal("stash.gone");
    return act(stash);
  };

const questions = () => trackPending(import("./questions"));

export const STASH_ACTIONS: Readonly<Record<string, Action>> = {
  openStash: onStash(({ actor }) => trackPending(import(".").then(({ StashWindow }) => new StashWindow(actor).open()))),
  newStash: async () => (await questions()).askForStash(),
  editStash: onStash(async (stash) => (await questions()).askToChange(stash)),
  deleteStash: onStash(({ actor }) => deleteStash(actor)),
  settleUp: () => openLazily(async () => (await import("../settle")).SettleWindow),
};
