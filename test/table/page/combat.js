import { html, panel } from "./panel.js";

const button = (action, label) =>
  html`<button type="button" id="practice-combat-${action}" data-do="${action}">${label}</button>`;

async function begin() {
  const { id: sceneId, tokens } = canvas.scene;
  const combat = await Combat.create({ scene: sceneId, active: true });
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
}

/** The GM's buttons over the tracker. */
export function combat({ gm, model }) {
  function markup() {
    const { combat: current } = game;
    const title = html`<h2>${current?.started ? `Combat: round ${current.round}` : "Combat"}</h2>`;
    if (!game.user.isGM) return title;
    if (!current) return html`${title}${canvas.scene !== null && button("begin", "Start a combat")}`;
    return html`${title}${button("roll", "Roll")}${button("turn", "Next turn")}${button("round", "Next round")}${button("end", "End")}`;
  }

  return panel("#practice-combat > header", markup, {
    click: {
      begin,
      async roll() {
        await model.probe.rollInitiative(gm, game.combat);
        if (!game.combat.started) await game.combat.startCombat();
      },
      turn: () => game.combat.nextTurn(),
      round: () => game.combat.nextRound(),
      end: () => game.combat.delete(),
    },
  });
}
