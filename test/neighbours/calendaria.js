// What Calendaria does about dnd5e's rests, after Sayshal/Calendaria@130410e: scripts/integrations/rest-time.mjs,
// and gatedAdvance in its cinematic overlay.
const HOUR = 3600;
const MORNING = 8 * HOUR;
const DAY = 24 * HOUR;

/**
 * It takes the clock away from dnd5e, and moves it by a length of its own without waiting. `mode` is its setting for
 * long rests. With `fade`, a promise, it first waits for its overlay.
 */
export function installCalendaria({ Hooks, game }, { mode = "automatic", fade } = {}) {
  function secondsFor({ type, duration }) {
    if (type === "short" || mode === "automatic") return 60 * duration;
    return mode === "fixed" ? 6 * HOUR : DAY - (game.time.worldTime % DAY) + MORNING;
  }

  function beforeDialog(_actor, config) {
    if (config.advanceTime === false && (config.request || config.dialog === false)) return;
    config.advanceTime = true;
  }

  function afterDialog(actor, config) {
    if (!game.user.isGM || (config.advanceTime === false && actor.type !== "group")) return;
    config.advanceTime = false;
    const seconds = secondsFor(config);
    if (fade) fade.then(() => game.time.advance(seconds));
    else game.time.advance(seconds);
  }

  for (const hook of ["dnd5e.preLongRest", "dnd5e.preShortRest"]) Hooks.on(hook, beforeDialog);
  for (const hook of ["dnd5e.longRest", "dnd5e.shortRest"]) Hooks.on(hook, afterDialog);
}
