/** The least game system on which the stand-in's own behaviour can be tested. */
export const BARE_SYSTEM = {
  id: "bare",
  version: "1.0.0",
  title: "Bare",
  generations: [13, 14],
  grid: { distance: 5, units: "ft" },
  template: { Item: { gear: { weight: 0 } } },
  install({ Hooks, CONFIG, foundry }) {
    class Hero extends foundry.abstract.TypeDataModel {
      static defaults = { speed: 30, bonus: "1", loose: 2 };
      static fields = {
        speed: new foundry.data.fields.NumberField({ min: 0, integer: true }),
        bonus: new foundry.data.fields.StringField(),
      };
      prepareDerivedData() {
        this.run = this.speed * 3;
      }
    }
    Hooks.once("init", () => {
      CONFIG.Actor.dataModels.hero = Hero;
    });
  },
};
