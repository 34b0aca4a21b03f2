/** The window of one stash, and the GM's dialogs for creating and editing stashes. */
import { isInWorld } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { type Fraction, sum, ZERO } from "../../rules/exact";
import { checkboxField, choiceField, textField } from "../../rules/fields";
import { isHaul } from "../../rules/gear/haul";
import { nest, type PlacedThing } from "../../rules/gear/nesting";
import { totalGold, wholeStack } from "../../rules/gear/stacks";
import type { Rulebook } from "../../rules/load/ruleset";
import { phrase, type Text } from "../../rules/phrase";
import { trackPending } from "../../service/base/pending";
import { sceneOf } from "../../service/gear/set-down";
import { findThing } from "../../service/gear/transfers";
import { belongingsOf, currentRulebook } from "../../service/rating";
import { members } from "../../service/rating/roster";
import { goldText, loadText, portionText } from "../../service/rating/text";
import { expeditionSetting } from "../../service/settings";
import { canGive } from "../../service/treasure/give";
import { depositHaul, ownHaulCarriers } from "../../service/treasure/haul";
import { changeStash, createStash } from "../../service/treasure/stashes";
import { type Stash, stashOf } from "../../storage/actor-flags";
import { ask } from "../common/ask";
import { confirmFarStash, stashPlaceText } from "../common/confirm";
import {
  type Action,
  BurthenWindow,
  idPart,
  templatePath,
  type WindowOptions,
  type WindowParts,
} from "../common/window";
import { GiveWindow } from "../give";

/** As it would weigh on a mule, where nothing is worn or free. */
const cargoLoad = ({ thing, exemptReason }: PlacedThing, { rules }: Rulebook): Fraction =>
  exemptReason === "weightless" ? ZERO : rules.cost(thing, true).line.load;

export function weightAndValue(places: readonly PlacedThing[]): { weight: string; value: string } {
  const rulebook = currentRulebook();
  return {
    weight: rulebook ? loadText(sum(places.map((place) => cargoLoad(place, rulebook))), rulebook) : "",
    value: goldText(totalGold(places.map(wholeStack))),
  };
}

export const stashContents = ({ actor }: Stash): readonly PlacedThing[] => nest(belongingsOf(actor).things).places;

const ANYWHERE = "anywhere";

function stashFields(name: string, sceneId: string | null | undefined, deleted: Record<string, string> = {}) {
  const scenes = Object.fromEntries(game.scenes.map(({ id, name }) => [id, name]));
  const places: Record<string, Text> = { [ANYWHERE]: phrase("stash.anywhere"), ...deleted, ...scenes };
  return {
    name: textField({ label: phrase("stash.name") }, name),
    place: choiceField({ label: phrase("stash.place"), hint: phrase("stash.placeHint") }, places, sceneId ?? ANYWHERE),
  };
}

export function askNewStash(): Promise<void> {
  const [first] = members();
  const fields = stashFields("", first && sceneOf(first)?.id);
  return ask({ title: t("stash.new"), confirm: t("stash.make"), fields }, ({ name, place }) =>
    createStash(name, game.scenes.get(place)),
  );
}

export function askEditStash(stash: Stash): Promise<void> {
  const { actor, sceneId } = stash;
  const fields = {
    ...stashFields(actor.name, sceneId, sceneId ? { [sceneId]: stashPlaceText(stash) } : {}),
    lost: checkboxField({ label: phrase("stash.lost"), hint: phrase("stash.lostHint") }, stash.lost),
  };
  return ask({ title: t("stash.edit", { name: actor.name }), confirm: t("stash.save"), fields }, ({ place, ...rest }) =>
    changeStash(actor, { ...rest, scene: place === ANYWHERE ? null : game.scenes.get(place) }),
  );
}

/** By name, with what is in a container after it. */
function sortedByPath(places: readonly PlacedThing[]): PlacedThing[] {
  const path = ({ thing, parent }: PlacedThing): string => `${parent ? path(parent) : ""}${thing.name} ${thing.id} `;
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return places.toSorted((a, b) => compare(path(a), path(b)));
}

function contentRow(place: PlacedThing): object {
  const { thing, parent } = place;
  const text = portionText(wholeStack(place));
  const row = {
    thingId: thing.id,
    name: thing.name,
    text,
    isInside: parent !== null,
    isHaul: expeditionSetting.get() && isHaul(place),
  };
  return { ...row, ...weightAndValue([place]), canFetch: canGive(thing) };
}

/** What is in one stash. */
export class StashWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["burthen-stash"],
    window: { icon: "fa-solid fa-box-archive" },
    position: { width: 560 },
  };

  static override PARTS: WindowParts = { body: { template: templatePath("stash"), scrollable: [".burthen-scroll"] } };

  readonly #actor: Actor.Implementation;

  constructor(actor: Actor.Implementation) {
    super({ id: `burthen-stash-${idPart(actor)}` });
    this.#actor = actor;
  }

  override get title(): string {
    return this.#actor.name;
  }

  override onActorChanged(): void {
    const stash = isInWorld(this.#actor) && stashOf(this.#actor);
    if (stash && (!stash.lost || game.user.isGM)) this.redraw();
    else void this.close();
  }

  protected context(): object {
    const stash = stashOf(this.#actor);
    if (!stash) return {};
    const places = stashContents(stash);
    return {
      place: t("stash.placeIs", { place: stashPlaceText(stash) }),
      lost: stash.lost,
      rows: sortedByPath(places).map(contentRow),
      total: weightAndValue(places),
      expedition: expeditionSetting.get(),
      canDeposit: ownHaulCarriers().length > 0,
      hasHaul: places.some(isHaul),
    };
  }

  protected readonly actions: Record<string, Action> = {
    fetch: ({ dataset: { thing = "", name = "" } }) => {
      const place = findThing(this.#actor, thing);
      if (!place) throw new Refusal("refusal.stale", { name });
      return new GiveWindow(this.#actor, place.thing).open();
    },
    share: () =>
      trackPending(
        import("../share").then(({ ShareWindow }) => ShareWindow.openWith({ holder: this.#actor.uuid ?? "" })),
      ),
    deposit: async () => {
      if (await confirmFarStash(this.#actor, ownHaulCarriers())) await depositHaul(this.#actor);
    },
  };
}
