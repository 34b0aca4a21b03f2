// Foundry's default key bindings. They take a key unless the focused element is one that `hasFocus` names.
const BINDINGS = {
  dismiss: /^Escape$/,
  pause: /^Space$/,
  delete: /^(Delete|Backspace)$/,
  cycleView: /^Tab$/,
  move: /^(Arrow\w+|Key[WASD])$/,
  zoom: /^Page(Up|Down)$/,
  executeMacro: /^Digit\d$/,
};

/** `KeyboardManager#hasFocus`. It reads the focused element itself, and not its ancestors. */
function hasFocus({ activeElement }) {
  const claim = activeElement?.dataset?.keyboardFocus;
  if (["", "true", "false"].includes(claim)) return claim !== "false";
  return Boolean(activeElement?.isContentEditable || activeElement?.matches("input, select, textarea, form button"));
}

/** Listens on one page, the main or a detached one. Each binding that fires is added to `client.firedBindings`. */
export function bindKeys(client, page) {
  const { canvas, foundry, game, ui } = client.globals;
  game.keyboard ??= {};
  if (page === client.globals.document)
    Object.defineProperty(game.keyboard, "hasFocus", { get: () => hasFocus(page), configurable: true });
  const effects = {
    dismiss() {
      const open = [...foundry.applications.instances.values(), ...Object.values(ui.windows)];
      return Promise.all(open.map((app) => (app.hasFrame ?? true) && app.close({ closeKey: true })));
    },
    pause() {
      if (game.user.isGM) game.paused = !game.paused;
    },
    delete: () => Promise.all(canvas.tokens.controlled.splice(0).map((token) => token.document.delete())),
  };
  page.addEventListener("keydown", (event) => {
    const name = Object.keys(BINDINGS).find((binding) => BINDINGS[binding].test(event.code));
    if (!name || hasFocus(page)) return;
    // The practice table's own panels are no part of Foundry, and need Tab and Space.
    if (event.target.closest(".application, .window-app, .chat-message")) event.preventDefault();
    else if (event.target !== page.body) return;
    client.firedBindings.push(name);
    effects[name]?.()?.catch(client.report);
  });
}
