import { isInWorld, mayObserve, nameOf } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { say, t, wordText } from "../../foundry/text";
import { ifRated, type Rating } from "../../rules/assess";
import { choiceField, numberField, textField } from "../../rules/fields";
import type { Thing } from "../../rules/gear/things";
import { outlookText } from "../../service/clock/outlook";
import { addBurden, BURDENS, type Burden, removeBurden, steady } from "../../service/gear/burdens";
import { stow } from "../../service/gear/packing";
import { setDownPortions } from "../../service/gear/set-down";
import { currentRulebook, rate } from "../../service/rating";
import { penaltiesText, speedUnder } from "../../service/rating/describe";
import { distanceText } from "../../service/rating/penalty-text";
import { switchOffOwnScheme } from "../../service/settings/own-scheme";
import { askOptions } from "../actor-options";
import { ask, countFrom } from "../ask";
import { BAR_PARTIAL, barView } from "../bar/view";
import { GiveWindow } from "../give";
import { askToPickUp } from "../pick-up";
import { WILL_ACTIONS, willButtons } from "../will";
import { type Action, BurthenWindow, idPart, templatePath } from "../window";
import { type Advice, lightenAdvice, packingAdvice } from "./advice";
import { ledgerRows } from "./rows";
import { slotsView } from "./slots";
import { warningTexts } from "./warnings";

/** What one actor carries, what each thing costs and why, and what to do about it. */
export class Ledger extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["burthen-ledger"],
    window: { icon: "fa-solid fa-weight-hanging" },
    position: { width: 560 },
  };

  static override PARTS = {
    body: { template: templatePath("ledger"), templates: [BAR_PARTIAL], scrollable: [".burthen-scroll"] },
  };

  readonly #actor: Actor.Implementation;
  /** What is on show, so that a click does what the user read, or is refused as stale. */
  #rating: Rating | null = null;
  #advice: Record<string, Advice | null> = {};

  constructor(actor: Actor.Implementation) {
    super({ id: `burthen-ledger-${idPart(actor)}` });
    this.#actor = actor;
  }

  override get title(): string {
    return t("ledger.title", { name: nameOf(this.#actor) });
  }

  override follow(actor: Actor.Implementation | null): void {
    if (!isInWorld(this.#actor) || !mayObserve(this.#actor)) void this.close();
    else if (!actor || actor === this.#actor) this.redraw();
  }

  protected context(): object {
    const actor = this.#actor;
    const rating = rate(actor);
    const { isGM } = game.user;
    this.#rating = ifRated(rating);
    if (!rating) return { isGM, unrated: t(currentRulebook() ? "ledger.untracked" : "ledger.off") };
    if ("unrated" in rating) return { isGM, unrated: say(rating.unrated) };

    const acts = actor.isOwner;
    const speed = speedUnder(actor, rating.penalties);
    const { bearer } = rating;
    this.#advice = { pack: packingAdvice(actor, rating), lighten: lightenAdvice(actor, rating) };
    return {
      isGM,
      acts,
      bar: barView(actor, rating),
      run:
        speed &&
        (speed.run > 0 ? t("ledger.runs", { speed: distanceText(speed.run, speed.unit) }) : t("penalty.noRun")),
      slots: slotsView(rating),
      penalties: penaltiesText(actor, rating),
      outlook: outlookText(this.#actor, rating),
      will: rating.condition === "spent" ? willButtons(actor) : [],
      hostSlows: bearer.hostSlows,
      ignoresSpeed: bearer.ignoreSpeed && rating.tier !== "normal",
      warnings: warningTexts(actor, rating),
      advice: this.#advice,
      rows: ledgerRows(actor, rating),
      unit: wordText(rating.ruleset.unit.name),
      takesBurdens: acts && rating.ruleset.features.burdens && !bearer.carrier,
    };
  }

  #thingAt(control: HTMLElement): Thing {
    const id = control.closest<HTMLElement>("[data-thing]")?.dataset.thing;
    const thing = this.#rating?.bearer.things.find((candidate) => candidate.id === id);
    if (!thing) throw new Refusal("refusal.stale", { name: nameOf(this.#actor) });
    return thing;
  }

  #onThing(act: (thing: Thing) => unknown): Action {
    return (control) => act(this.#thingAt(control));
  }

  #onItem(act: (item: Item.Implementation) => unknown): Action {
    return this.#onThing(({ id, name }) => {
      const item = this.#actor.items.get(id);
      if (!item) throw new Refusal("refusal.stale", { name });
      return act(item);
    });
  }

  #askForPart(thing: Thing): Promise<void> {
    const range = { least: 1, most: thing.units, whole: true };
    const fields = { units: numberField({ label: t("ledger.howMany", { most: thing.units }) }, range, 1) };
    const title = t("ledger.setDownPart", { name: thing.name });
    return ask({ title, confirm: t("ledger.confirmSetDown"), fields, typed: { units: [""] } }, ({ units }) => {
      const now = this.#rating?.bearer.things.find(({ id }) => id === thing.id) ?? thing;
      return setDownPortions(this.#actor, [{ thing: now, units: countFrom(units, 1, now.units) }]);
    });
  }

  #askForBurden(): Promise<void> {
    const choices = Object.fromEntries((Object.keys(BURDENS) as Burden[]).map((kind) => [kind, t(`kind.${kind}`)]));
    const fields = {
      kind: choiceField({ label: t("ledger.burdenKind") }, choices, "wound"),
      label: textField({ label: t("ledger.burdenName"), hint: t("ledger.burdenHint") }),
    };
    return ask({ title: t("ledger.addBurden"), confirm: t("ledger.confirmBurden"), fields }, ({ kind, label }) =>
      addBurden(this.#actor, kind as Burden, label),
    );
  }

  protected readonly actions: Record<string, Action> = {
    setDown: this.#onThing((thing) => setDownPortions(this.#actor, [{ thing, units: thing.units }])),
    setDownPart: this.#onThing((thing) => this.#askForPart(thing)),
    pack: this.#onThing((thing) =>
      stow(this.#actor, [{ thing, units: thing.units }], this.#rating?.backpack?.thing ?? null),
    ),
    unpack: this.#onThing((thing) => stow(this.#actor, [{ thing, units: thing.units }], null)),
    pickUp: this.#onItem(askToPickUp),
    give: this.#onThing((thing) => new GiveWindow(this.#actor, thing).open()),
    remove: this.#onThing((thing) => removeBurden(this.#actor, thing)),
    openItem: this.#onItem((item) => item.sheet?.render(true)),
    advise: ({ dataset }) => this.#advice[dataset.advice ?? ""]?.follow(),
    addBurden: () => this.#askForBurden(),
    steady: () => steady(this.#actor),
    will: ({ dataset }) => WILL_ACTIONS[dataset.will as keyof typeof WILL_ACTIONS](this.#actor),
    options: () => askOptions(this.#actor),
    switchOff: switchOffOwnScheme,
  };
}

export async function openLedger(actor: Actor.Implementation): Promise<void> {
  if (!mayObserve(actor)) throw new Refusal("refusal.observersOnly", { name: nameOf(actor) });
  await new Ledger(actor).open();
}
