/** The set-up window of whichever client is the GM's now. */
export function setUpIn(world) {
  const form = () => world.gm.document.querySelector("#burthen-first-run");
  const find = (selector) => form().querySelector(selector);
  async function fire(element, type) {
    element.dispatchEvent(new world.gm.Event(type, { bubbles: true, cancelable: true }));
    await world.quiet();
  }
  return {
    find,
    choose: (ruleset) => fire(find(`[value="${ruleset}"]`), "change"),
    tick: (name, checked) => fire(Object.assign(find(`[name="${name}"]`), { checked }), "change"),
    boxes: () =>
      Object.fromEntries([...form().querySelectorAll("[type=checkbox]")].map(({ name, checked }) => [name, checked])),
    /** The lines of the first character's speed. */
    speeds: () => [...find("tbody .burthen-number").children].map(({ textContent }) => textContent),
    apply: () => fire(form(), "submit"),
  };
}
