import { inLanguage, loadModule } from "./built-module.js";
import { readChoices } from "./choices.js";
import { combat } from "./combat.js";
import { gear } from "./gear.js";
import { header, showTheme } from "./header.js";
import { html } from "./panel.js";
import { party } from "./party.js";
import { ruler } from "./ruler.js";
import { tools } from "./tools.js";
import { openWorld } from "./world.js";

const SHOWN_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Scene", "Token", "Combat", "Combatant", "Setting"];

function keepDrawn(world, choices) {
  let selectedId;
  let due = false;
  const table = {
    ...world,
    get selected() {
      return game.actors.get(selectedId) ?? game.actors.contents[0];
    },
    select(actor) {
      selectedId = actor.id;
      redraw();
    },
  };
  const panels = [header, tools, party, gear, ruler, combat].map((make) => make(table, choices));

  function redraw() {
    if (due) return;
    due = true;
    requestAnimationFrame(() => {
      due = false;
      for (const draw of panels) draw();
    });
  }

  for (const name of SHOWN_DOCUMENTS)
    for (const event of ["create", "update", "delete"]) Hooks.on(event + name, redraw);
  document.getElementById("practice-toolbar").prepend(ui.controls.element);
  document.getElementById("practice-combat").append(ui.combat.element);
  document.getElementById("practice-chat").append(ui.chat.element);
  redraw();
}

// As in Foundry, a script may ask `game.ready` from the start.
window.game = { ready: false };

try {
  showTheme("dark");
  const choices = readChoices(location.search);
  showTheme(choices.theme);
  const module = await inLanguage(await loadModule(choices.model.id), choices.language);
  const world = await openWorld(choices, module);
  window.table = world;
  await world.start();
  for (const key of Object.keys(choices.settings)) {
    if (!game.settings.settings.has(key)) throw new Error(`The table has no setting "${key}".`);
  }
  keepDrawn(world, choices);
  await world.quiet();
  document.body.dataset.table = "ready";
} catch (error) {
  document.getElementById("practice-main").innerHTML = html`<section class="practice-panel" role="alert">
    <h2>The table could not start</h2><p>${error.message}</p><p><a href="/">Start again</a></p></section>`;
  document.body.dataset.table = "failed";
  reportError(error);
}
