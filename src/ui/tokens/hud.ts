import { attempt } from "../../foundry/notify";
import { t } from "../../foundry/text";
import type { Thing } from "../../rules/gear/things";
import type { Rating } from "../../rules/load/assess";
import { setDown } from "../../service/gear/set-down";
import { ratingOf } from "../../service/rating";
import { openLedger } from "../ledger";
import { askToPickUp } from "../pick-up";
import { isSecondClick } from "../window";

function control(column: Element, icon: string, label: string, action: () => unknown): void {
  const button = column.ownerDocument.createElement("button");
  Object.assign(button, { type: "button", className: "control-icon burthen-control" });
  button.setAttribute("aria-label", label);
  button.dataset.tooltipText = label;
  button.innerHTML = `<i class="fa-solid ${icon}" inert></i>`;
  button.addEventListener("click", (event) => isSecondClick(event) || attempt(action));
  column.append(button);
}

/** The fullest comes first while it is set down, or a spare would hide the way to pick it up. */
function backpackOf({ places, backpack }: Rating): Thing | undefined {
  const packs = places.flatMap(({ thing, parent }) => (thing.kind === "backpack" && !parent ? thing : []));
  const fullest = (pack: Thing) => places.filter(({ root }) => root?.thing === pack).length;
  const [main] = packs.sort((a, b) => fullest(b) - fullest(a));
  return main?.dropped ? main : (backpack?.thing ?? main);
}

export function addHudButtons(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    for (const old of element.querySelectorAll(".burthen-control")) old.remove();
    const actor = hud.document?.actor;
    const rating = actor && ratingOf(actor);
    const column = element.querySelector(".col.left");
    if (!actor || !rating || !column) return;
    control(column, "fa-weight-hanging", t("ledger.open"), () => openLedger(actor));

    const backpack = backpackOf(rating);
    const item = backpack && actor.items.get(backpack.id);
    if (!item) return;
    const { dropped, name } = backpack;
    control(
      column,
      dropped ? "fa-arrow-up" : "fa-arrow-down",
      t(dropped ? "ledger.pickUp" : "ledger.setDown", { name }),
      async () => {
        await (dropped ? askToPickUp : setDown)(item);
        if (hud.rendered) await hud.render();
      },
    );
  });
}
