import { html } from "./markup.js";

/** A host's roll in chat. It states by how much the roll beat its target, as a player would work out. */
export const rollCard = ({ title, total, margin, passed = margin >= 0, damage }) =>
  String(html`<section class="host-roll" data-margin="${margin}" data-damage="${damage}"><h3>${title}</h3>
    <p><b class="dice-total">${total}</b> ${passed ? "Success" : "Failure"}</p>
    ${damage !== undefined && html`<p>Damage ${damage}</p>`}</section>`);

/** Runs `roll` with these faces on the dice, and reads its card. Several hosts do not await their own message. */
export async function readCard(client, faces, roll) {
  const card = new Promise((resolve) => {
    const id = client.Hooks.on("createChatMessage", ({ content }) => {
      const found = /data-margin="([^"]*)" data-damage="([^"]*)"/.exec(content);
      if (!found) return;
      client.Hooks.off("createChatMessage", id);
      resolve({ margin: Number(found[1]), damage: Number(found[2]) });
    });
  });
  client.dice.next(...faces);
  await roll();
  return card;
}

export const readMargin = async (client, roll) => (await readCard(client, [10], roll)).margin;
