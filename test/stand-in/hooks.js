/** `Hooks`: synchronous, and one listener's failure does not stop the next. */
export function createHooks({ report, globals, spelling }) {
  const events = {};
  let lastId = 0;

  function run(entry, args) {
    if (entry.once) Hooks.off(entry.hook, entry.id);
    try {
      const result = entry.fn(...args);
      // Foundry leaves this as an unhandled rejection.
      if (result instanceof Promise) result.catch(report);
      return result;
    } catch (error) {
      if (entry.hook === "error") report(error);
      else Hooks.onError(`Hooks "${entry.hook}"`, error);
    }
  }

  const Hooks = {
    events,
    on(hook, fn, { once = false } = {}) {
      spelling.hook(hook);
      lastId += 1;
      events[hook] = [...(events[hook] ?? []), { hook, id: lastId, fn, once }];
      return lastId;
    },
    once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
    off(hook, listener) {
      events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
    },
    call: (hook, ...args) => (events[hook] ?? []).every((entry) => run(entry, args) !== false),
    callAll(hook, ...args) {
      for (const entry of events[hook] ?? []) run(entry, args);
      return true;
    },
    onError(location, error, { msg = "", notify = null, log: _log, ...data } = {}) {
      const told = msg ? new Error(`${msg}. ${error.message}`, { cause: error }) : error;
      report(told);
      if (notify) globals.ui.notifications?.notify(msg || error.message, notify);
      Hooks.callAll("error", location, told, data);
    },
  };
  return Hooks;
}
