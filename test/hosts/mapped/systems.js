// Invented systems, each with a habit that a real one may have.
import unknown from "../../stand-in/systems/unknown/index.js";

function withActor(extend, more = {}) {
  return {
    ...unknown,
    ...more,
    install(globals) {
      unknown.install(globals);
      globals.Hooks.once("init", () => {
        globals.CONFIG.Actor.documentClass = extend(globals.Actor, globals);
      });
    },
  };
}

/** Works out a pace before effects apply, without calling Foundry's own step, and a defence and a Strength after them. */
export const calculating = withActor(
  (Actor) =>
    class extends Actor {
      prepareBaseData() {
        this.system.pace = 10 * (this.system.legs ?? 0);
      }
      prepareDerivedData() {
        this.system.defence = 10 + (this.system.guard ?? 0);
        this.system.might = this.system.stats.strength + Math.floor((this.system.vigour ?? 0) / 2);
      }
    },
);

/** Has the types of Custom System Builder, and like it warns of each item with no template as it prepares an actor. */
export const builder = withActor(
  (Actor, { game, ui }) =>
    class extends Actor {
      prepareDerivedData() {
        for (const { name, system } of this.items)
          if (game.items.get(system.template)?.type !== "_equippableItemTemplate")
            ui.notifications.warn(`The template of ${name} was deleted.`);
      }
    },
  {
    id: "custom-system-builder",
    template: {
      Actor: { _template: { props: {} }, character: { props: {} } },
      Item: { _equippableItemTemplate: {}, subTemplate: {}, activeEffectContainer: {}, equippableItem: { props: {} } },
    },
  },
);

export const itemTemplate = (name, modifiers = []) => ({
  name,
  type: "_equippableItemTemplate",
  system: { modifiers },
});
