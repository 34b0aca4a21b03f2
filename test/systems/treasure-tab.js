/** Opens the GM's Treasure tab, and returns ways to use the module's windows from there. */
export async function openTreasure({ gm, settled }) {
  const { document } = gm;
  const controls = { tokens: { tools: {} } };
  gm.Hooks.callAll("getSceneControlButtons", controls);
  await settled(controls.tokens.tools.burthenParty.onChange());
  await settled(document.querySelector('[data-show="treasure"]').click());
  return {
    press: (action) => settled(document.querySelector(`.burthen [data-action="${action}"]`).click()),
    enter(selector, state, event) {
      const field = Object.assign(document.querySelector(`.burthen ${selector}`), state);
      return settled(field.dispatchEvent(new gm.Event(event, { bubbles: true })));
    },
  };
}
