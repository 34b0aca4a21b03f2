import { actorAt, isInWorld } from "../../foundry/actors";
import { messageOf, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import type { Thing } from "../../rules/gear/things";
import { whereLeft } from "../../service/gear/set-down";
import { findThing } from "../../service/gear/transfers";
import { howManyText } from "../../service/rating/text";
import { givePortion } from "../../service/treasure/give";
import { stashOf } from "../../storage/actor-flags";
import { countFrom } from "../ask";
import { mayUse } from "../stashes/far";
import { type Action, BurthenWindow, idPart, templatePath } from "../window";
import { giftView } from "./view";

/** Hands a thing, or part of a stack, to a member or a stash. */
export class GiveWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["burthen-give"],
    window: { icon: "fa-solid fa-hand-holding" },
    position: { width: 480 },
  };

  static override PARTS = {
    count: { template: templatePath("give-count") },
    takers: { template: templatePath("give-takers"), scrollable: [".burthen-scroll"] },
  };

  readonly #giver: Actor.Implementation;
  /** As it is on show, so that a click gives what the user read, or is refused as stale. */
  #thing: Thing;
  /** Null until something is typed: the whole stack. */
  #typed: string | null = null;
  #giving = false;

  constructor(giver: Actor.Implementation, thing: Thing) {
    super({ id: `burthen-give-${idPart(giver)}-${thing.id}` });
    this.#giver = giver;
    this.#thing = thing;
  }

  override get title(): string {
    return t(stashOf(this.#giver) ? "stash.fetchThing" : "give.title", { name: this.#thing.name });
  }

  override follow(): void {
    if (this.#giving) return;
    if (isInWorld(this.#giver) && findThing(this.#giver, this.#thing.id)) this.redraw();
    else void this.close();
  }

  #units(): number {
    const { units } = this.#thing;
    return this.#typed === null ? units : countFrom(this.#typed, 1, units);
  }

  protected context(): object {
    const place = findThing(this.#giver, this.#thing.id);
    this.#thing = place?.thing ?? this.#thing;
    const { units } = this.#thing;
    const left = whereLeft(this.#giver, place);
    const form = {
      count: units > 1 && { label: howManyText(this.#thing), typed: this.#typed ?? String(units) },
      far: left?.isFar && t("give.far", { scene: left.scene }),
    };
    try {
      return { ...form, ...giftView(this.#giver, this.#thing, this.#units()) };
    } catch (error) {
      if (error instanceof Refusal) return { ...form, fault: messageOf(error) };
      throw error;
    }
  }

  /** The speeds follow each key, and drawing the field again under the fingers would lose their place in it. */
  protected override _configureRenderOptions(options: never): void {
    if (this.element?.querySelector("input:focus")) Object.assign(options, { parts: ["takers"] });
    super._configureRenderOptions(options);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => {
      this.#typed = this.fields().units ?? null;
      this.redraw();
    });
  }

  async #give(uuid = ""): Promise<void> {
    if (this.#giving) return;
    const taker = actorAt(uuid);
    if (!taker) throw new Refusal("move.takerGone", { name: this.#thing.name });
    this.#giving = true;
    try {
      const portion = { thing: this.#thing, units: this.#units() };
      if (!(await (stashOf(taker) ? mayUse(taker, [this.#giver]) : mayUse(this.#giver, [taker])))) return;
      await givePortion(this.#giver, portion, taker);
      await this.close();
    } finally {
      this.#giving = false;
      this.follow();
    }
  }

  protected readonly actions: Record<string, Action> = { give: ({ dataset }) => this.#give(dataset.taker) };
}
