import { openMenu } from "./menus.js";

/** A mount with these limits and this speed for a round. It is not yet in the party. */
export async function carrier(world, name, limits, speed = 40, items = []) {
  const actor = await world.npc({ name, speed, items });
  return world.settle(actor.setFlag("burthen", "carrier", limits));
}

/** The party window and the chat log of one client, by clicks in Node. */
export function screenOf(world, client = world.gm) {
  const { document, Event } = client;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
  const send = (control, type) =>
    world.settle(control.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), { button: 0, detail: 1 })));
  const buttonsIn = (within) => [...within.querySelectorAll("button:not(.header-control)")];

  async function press(label, within = all("dialog.burthen").at(-1) ?? document) {
    const button = buttonsIn(within).find((one) => (one.getAttribute("aria-label") ?? words(one)) === label);
    if (!button) throw new Error(`There is no button "${label}" among ${buttonsIn(within).map(words)}.`);
    await send(button, "click");
  }

  return {
    all,
    press,
    send,
    words: (selector) => all(selector).map(words).join(" | "),
    labels: (within) => buttonsIn(within).map(words),
    /** Those with a heading, so no card about a tier. */
    cards: () => all(".burthen-card").filter((card) => card.querySelector("p")),
    lastCard: () => words(all(".burthen-card").findLast((card) => card.querySelector("p"))),
    notices: () => client.notifications.splice(0).map(({ message }) => message),
    async open(tab = "Members") {
      await openMenu(world, "party", client);
      if (all("[role=tab]").length > 0) await press(tab);
    },
    /** Types in the open dialog's fields by their names, and gives the forecast that it then shows. */
    async type(fields) {
      for (const [name, value] of Object.entries(fields))
        await send(Object.assign(all(`dialog.burthen [name="${name}"]`).at(-1), { value }), "input");
      return all("dialog.burthen .burthen-preview p").map(words).join(" | ");
    },
    /** Fills in the open dialog's fields by their names, and presses its button. */
    async answer(fields, label) {
      for (const [name, value] of Object.entries(fields)) {
        const field = all(`dialog.burthen [name="${name}"]`).at(-1);
        field[typeof value === "boolean" ? "checked" : "value"] = value;
      }
      await press(label);
    },
  };
}
