/** Opens one of the probe's forms, as the GM unless another client is given. */
export async function openForm({ gm, probe, settled }, actor, name = "sheet", client = gm) {
  const form = probe.forms(client, client.game.actors.get(actor.id)).find((found) => found.name === name);
  const application = await form.open();
  const input = (path) => form.root(application).querySelector(`input[name="${path}"]`);
  return {
    input,
    save: () => settled(form.save(application)),
    /** The value in force that is shown on an input. */
    marker: (path) => input(path).parentElement.querySelector(".burthen-in-force")?.textContent,
    type(path, text) {
      input(path).value = text;
      return settled(input(path).dispatchEvent(new client.Event("change", { bubbles: true })));
    },
  };
}
