import { readCharacterFile } from "./character-file.js";
import { tell } from "./notifications.js";
import { packWindows } from "./pack-window.js";
import { html, icon, panel } from "./panel.js";
import { placeToken } from "./sample-party.js";

export function tools(table) {
  const openPack = packWindows(table);

  async function openCharacter(file) {
    try {
      const actor = await Actor.create({ ...(await readCharacterFile(file, table.model)), folder: null });
      await placeToken(window, actor);
      table.select(actor);
      tell("info", `${actor.name} has joined the table.`);
    } catch (error) {
      tell("error", `${file.name} was not opened. ${error.message}`);
    }
  }

  const markup = () => html`
    <button type="button" data-do="settings">${icon("gears")}Configure Settings</button>
    ${game.packs.map(
      ({ collection, title, documentName }) => html`<button type="button" data-do="pack" data-pack="${collection}">
        ${icon(documentName === "Item" ? "suitcase" : "book-open")}${title}</button>`,
    )}
    ${
      game.user.isGM &&
      html`<button type="button" data-do="choose">${icon("file-import")}Open a character file</button>
        <input type="file" id="practice-file" accept=".json" data-do="file" hidden>`
    }`;

  return panel("#practice-tools", markup, {
    click: {
      settings: () => game.settings.sheet.render(true),
      pack: ({ dataset }) => openPack(game.packs.get(dataset.pack)),
      choose: () => document.getElementById("practice-file").click(),
    },
    change: {
      async file(input) {
        for (const file of [...input.files]) await openCharacter(file);
        input.value = "";
      },
    },
  });
}
