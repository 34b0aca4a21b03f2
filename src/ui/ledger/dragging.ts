/** Follows a drag across one ledger: marks the place under it, says what would come of it, and makes the drop. */
import { nameOf } from "../../foundry/actors";
import { attempt } from "../../foundry/notify";
import { trackPending } from "../../service/base/pending";
import { canMoveTo } from "../../service/gear/rearrange";
import { canGive } from "../../service/treasure/give";
import { takersFrom } from "../give/view";
import { templatePath } from "../window";
import { wordsFor } from "./choices";
import { draggedIn, draggedNow, watchDrags } from "./dragged";
import { dropOn, wouldBe } from "./drops";

const ZONES = "[data-spot], [data-taker]";

const zoneAt = ({ target }: Event): HTMLElement | null => (target as HTMLElement).closest(ZONES);

export class Dragging {
  readonly #frame: HTMLElement;
  readonly #actor: Actor.Implementation;
  #zone: HTMLElement | null = null;
  #isOwnDrag = false;

  constructor(frame: HTMLElement, actor: Actor.Implementation) {
    this.#frame = frame;
    this.#actor = actor;
    watchDrags(frame);
    frame.addEventListener("dragstart", () => void trackPending(this.#showTakers()));
    frame.addEventListener("dragenter", (event) => this.#over(event));
    frame.addEventListener("dragover", (event) => this.#over(event));
    frame.addEventListener("dragleave", ({ relatedTarget }) => {
      if (!frame.contains(relatedTarget as Node | null)) void this.#hover(null);
    });
    frame.addEventListener("drop", (event) => this.#drop(event));
    frame.addEventListener("dragend", () => this.#end());
  }

  /** The others are out of sight until there is something to give them. */
  async #showTakers(): Promise<void> {
    this.#isOwnDrag = true;
    // Chromium gives a drag up if what is under the pointer changes as it starts.
    await new Promise((resolve) => setTimeout(resolve));
    const dragged = await draggedNow();
    if (!dragged || !("place" in dragged)) return;
    const { place } = dragged;
    const spot = (["worn", "unworn"] as const).find((one) => canMoveTo(this.#actor, place, one));
    const takers = canGive(place.thing) ? takersFrom(this.#actor) : [];
    const markup = await foundry.applications.handlebars.renderTemplate(templatePath("ledger-takers"), {
      wearing: spot && { spot, ...wordsFor(place, spot) },
      takers: takers.map((taker) => ({ uuid: taker.uuid, name: nameOf(taker), img: taker.img })),
    });
    if (this.#isOwnDrag) this.#frame.querySelector(".burthen-toolbar")?.insertAdjacentHTML("beforeend", markup);
  }

  #over(event: DragEvent): void {
    const zone = zoneAt(event);
    if (zone) event.preventDefault();
    void trackPending(this.#hover(zone));
  }

  async #hover(zone: HTMLElement | null): Promise<void> {
    if (zone === this.#zone) return;
    this.#zone?.classList.remove("burthen-target");
    this.#zone = zone;
    const dragged = await draggedNow();
    if (zone !== this.#zone) return;
    const drop = zone && dragged && dropOn(this.#actor, dragged, zone.dataset);
    if (drop) zone.classList.add("burthen-target");
    const after = drop && (await drop.foresee());
    if (zone !== this.#zone) return;
    const lines = wouldBe(after).map((textContent) => Object.assign(document.createElement("p"), { textContent }));
    this.#frame.querySelector(".burthen-foreseen")?.replaceChildren(...lines);
  }

  #drop(event: DragEvent): void {
    const zone = zoneAt(event);
    this.#end();
    if (!zone) return;
    event.preventDefault();
    void attempt(async () => {
      const dragged = await trackPending(draggedIn(event));
      if (dragged) await dropOn(this.#actor, dragged, zone.dataset)?.make();
    });
  }

  #end(): void {
    this.#isOwnDrag = false;
    this.#frame.querySelector(".burthen-takers")?.remove();
    void this.#hover(null);
  }
}
