import { rollCard } from "../cards.js";

const STEPS = [2, 4, 6, 9, 13, 16, 18, 20, 22, 24];
export const modifierOf = (score) => STEPS.filter((step) => score >= step).length - 4;

const whole = (text) => Number.parseInt(text, 10) || 0;
const signed = (number) => `${number < 0 ? "" : "+"}${number}`;

const ORDER = ["custom", "multiply", "add", "subtract", "downgrade", "upgrade", "override"];
const SUMS = {
  multiply: (a, b) => a * b,
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  downgrade: Math.min,
  upgrade: Math.max,
};

export function createActor({ Actor, ChatMessage, Hooks, Roll, foundry }) {
  const { getProperty, setProperty } = foundry.utils;

  async function post(title, bonus, more = {}) {
    const roll = await new Roll(`1d20 + ${bonus}`).evaluate();
    await ChatMessage.create({ content: rollCard({ title, total: roll.total, margin: roll.total - 10, ...more }) });
    return roll;
  }

  return class DCCActor extends Actor {
    /** In place of Foundry's: by whole effects, with no priorities, no sums on text, and no statuses. */
    applyActiveEffects(phase) {
      if (phase !== "initial") return;
      this.overrides = {};
      const rank = ({ changes }) => Math.min(6, ...changes.map(({ type }) => ORDER.indexOf(type)));
      const worn = this.appliedEffects.filter(({ parent }) => parent.system.equipped ?? true);
      for (const { key, type, value } of worn.sort((a, b) => rank(a) - rank(b)).flatMap(({ changes }) => changes)) {
        const result =
          type === "override" ? Number(value) : SUMS[type]?.(Number(getProperty(this, key) ?? 0), Number(value));
        if (Number.isNaN(result ?? Number.NaN) && type !== "override") continue;
        this.overrides[key] = Number.isNaN(result) ? value : result;
        setProperty(this, key, this.overrides[key]);
      }
    }

    prepareDerivedData() {
      const { abilities, attributes, saves, config } = this.system;
      for (const ability of Object.values(abilities)) {
        ability.effectiveValue = ability.value + ability.otherMod;
        ability.mod = modifierOf(ability.effectiveValue);
      }
      const { ac, speed, init } = attributes;
      if (this.type !== "Player") {
        Object.assign(config, { computeAC: false, computeSpeed: false });
        ac.value += ac.otherMod;
        return;
      }
      const worn = this.itemTypes.armor.filter(({ system }) => system.equipped);
      const ofArmour = (key) => worn.reduce((sum, { system }) => sum + whole(system[key]), 0);
      if (config.computeAC) ac.value = 10 + abilities[config.baseACAbility].mod + ofArmour("acBonus") + ac.otherMod;
      if (config.computeSpeed) {
        const byEffects = whole(speed.value) - whole(this._source.system.attributes.speed.value);
        speed.value = whole(speed.base) + whole(speed.otherMod) + ofArmour("speed") + byEffects;
      }
      for (const [id, ability] of config.computeSavingThrows
        ? Object.entries({ frt: "sta", ref: "agl", wil: "per" })
        : []) {
        const save = saves[id];
        save.value = signed(
          save.override === "" ? abilities[ability].mod + whole(save.otherBonus) : whole(save.override),
        );
      }
      init.value = abilities.agl.mod;
    }

    async rollToHit(weapon, options = {}) {
      const { melee, config } = weapon.system;
      const terms = [{ formula: config.attackBonusOverride || this.system.abilities[melee ? "str" : "agl"].mod }];
      if (!Hooks.call("dcc.modifyAttackRollTerms", terms, this, weapon, options)) return undefined;
      return { roll: await new Roll(["1d20", ...terms.map(({ formula }) => whole(formula))].join(" + ")).evaluate() };
    }

    async rollWeaponAttack(id, options = {}) {
      const own = this.items.get(id);
      const weapon = options.thrown ? { system: { ...own.system, melee: false } } : own;
      const { total } = (await this.rollToHit(weapon, options)).roll;
      const bonus = weapon.system.melee ? this.system.abilities.str.mod : 0;
      const damage = (await new Roll(`${weapon.system.damageWeapon} + ${bonus}`).evaluate()).total;
      await ChatMessage.create({ content: rollCard({ title: own.name, total, margin: total - 10, damage }) });
    }

    rollSavingThrow(id) {
      return post(id, whole(this.system.saves[id].value));
    }

    /** Its dialog is taken as answered. */
    async rollAbilityCheck(id, { rollUnder, showModifierDialog } = {}) {
      const { effectiveValue, mod } = this.system.abilities[id];
      if (!rollUnder) return void (await post(id, showModifierDialog ? mod : modifierOf(effectiveValue)));
      const { total } = await new Roll("1d20").evaluate();
      await ChatMessage.create({ content: rollCard({ title: id, total, margin: effectiveValue - total }) });
    }
  };
}
