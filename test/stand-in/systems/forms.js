/** Draws a sheet of either generation and resolves when it is on the page. */
export async function opened(app, options = {}) {
  await ("_render" in app ? app._render(true, options) : app.render({ force: true, ...options }));
  return app;
}

export const rootOf = (app) => ("_render" in app ? app.element[0] : app.element);

/** One of a host's editable forms: `open()` gives the application, `root(app)` its element, `save(app)` submits it. */
export const hostForm = (name, application, options) => ({
  name,
  open: () => opened(application(), options),
  root: rootOf,
  save: (app) => app.submit(),
});
