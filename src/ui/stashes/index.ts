import { isInWorld } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { isHaul } from "../../rules/gear/haul";
import type { PlacedThing } from "../../rules/gear/nesting";
import { wholeStack } from "../../rules/gear/stacks";
import { trackPending } from "../../service/base/pending";
import { findThing } from "../../service/gear/transfers";
import { portionText } from "../../service/rating/text";
import { expeditionSetting } from "../../service/settings";
import { canGive } from "../../service/treasure/give";
import { depositHaul, ownHaulCarriers } from "../../service/treasure/haul";
import { stashOf } from "../../storage/actor-flags";
import { GiveWindow } from "../give";
import { type Action, BurthenWindow, idPart, templatePath } from "../window";
import { contentsOf, figuresOf, placeText } from "./contents";
import { mayUse } from "./far";

/** By name, with what is in a container after it. */
function inOrder(places: readonly PlacedThing[]): PlacedThing[] {
  const path = ({ thing, parent }: PlacedThing): string => `${parent ? path(parent) : ""}${thing.name} ${thing.id} `;
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return places.toSorted((a, b) => compare(path(a), path(b)));
}

function rowFor(place: PlacedThing): object {
  const { thing, parent } = place;
  const text = portionText(wholeStack(place));
  const row = {
    thingId: thing.id,
    name: thing.name,
    text,
    isInside: parent !== null,
    isHaul: expeditionSetting.get() && isHaul(place),
  };
  return { ...row, ...figuresOf([place]), canFetch: canGive(thing) };
}

/** What is in one stash. */
export class StashWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["burthen-stash"],
    window: { icon: "fa-solid fa-box-archive" },
    position: { width: 560 },
  };

  static override PARTS = { body: { template: templatePath("stash"), scrollable: [".burthen-scroll"] } };

  readonly #actor: Actor.Implementation;

  constructor(actor: Actor.Implementation) {
    super({ id: `burthen-stash-${idPart(actor)}` });
    this.#actor = actor;
  }

  override get title(): string {
    return this.#actor.name;
  }

  override follow(): void {
    const stash = isInWorld(this.#actor) && stashOf(this.#actor);
    if (stash && (!stash.lost || game.user.isGM)) this.redraw();
    else void this.close();
  }

  protected context(): object {
    const stash = stashOf(this.#actor);
    if (!stash) return {};
    const places = contentsOf(stash);
    return {
      place: t("stash.placeIs", { place: placeText(stash) }),
      lost: stash.lost,
      rows: inOrder(places).map(rowFor),
      total: figuresOf(places),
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
      if (await mayUse(this.#actor, ownHaulCarriers())) await depositHaul(this.#actor);
    },
  };
}
