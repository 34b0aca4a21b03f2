import { rollCard } from "../cards.js";

const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

export function rollTools(globals, edition) {
  const { Hooks, Roll, foundry } = globals;

  /** Each term becomes an `@name` part with its number in `data`, which is what a hook gets to change. */
  function partsOf(actor, terms, paths) {
    const bonuses = paths.map((path, index) => [`bonus${index}`, foundry.utils.getProperty(actor.system, path)]);
    const modern = globals.game.settings.get("dnd5e", "rulesVersion") === "modern";
    const exhaustion = modern && actor.system.attributes.exhaustion * -2;
    const given = [...Object.entries(terms), ...bonuses, ["exhaustion", exhaustion || null]].filter(
      ([, value]) => value || value === 0,
    );
    const data = actor.getRollData();
    for (const [name, value] of given) {
      data[name] = typeof value === "string" ? Roll.replaceFormulaData(value, data, { missing: 0 }) : value;
    }
    return { parts: given.map(([name]) => `@${name}`), data };
  }

  class D20Roll extends Roll {
    get isSuccess() {
      return this.total >= (this.options.target ?? Number.POSITIVE_INFINITY);
    }

    get isFailure() {
      return this.total < (this.options.target ?? Number.NEGATIVE_INFINITY);
    }
  }

  /** Resolves to an array of one evaluated roll, or to null when a hook or the player cancels. */
  async function d20Test(process, dialog, message, { hook, title, terms }) {
    process.hookNames = [hook, "d20Test", ""];
    const names = process.hookNames.map(capitalised);
    const before = names.flatMap((name) => [`dnd5e.preRoll${name}`, `dnd5e.preRoll${name}V2`]);
    if (before.some((name) => Hooks.call(name, process, dialog, message) === false)) return null;
    const build = (...fromDialog) => {
      const { parts, data } = terms();
      const extra = process.rolls?.[0];
      const config = { parts: [...(extra?.parts ?? []), ...parts], data: { ...data, ...extra?.data }, options: {} };
      for (const name of names) Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, process, config, 0, ...fromDialog);
      return config;
    };
    if (dialog.configure !== false) {
      build({ app: {}, formData: undefined });
      const buttons = [{ action: "normal", label: "Normal", default: true }];
      if (!(await foundry.applications.api.DialogV2.wait({ window: { title }, buttons, rejectClose: false })))
        return null;
    }
    const { parts, data } = dialog.configure === false ? build() : build({ app: {}, formData: new Map() });
    const roll = await new D20Roll(["1d20", ...parts].join(" + "), data, { target: process.target }).evaluate();
    if (message.create !== false) {
      const content = rollCard({ title, total: roll.total, margin: roll.total - (process.target ?? 10) });
      await globals.ChatMessage.create({ content, ...message.data });
    }
    return [roll];
  }

  class AttackActivity {
    type = "attack";

    constructor({ _id, attack = {} }, item) {
      this.id = _id;
      this.item = item;
      const value = attack.type?.value || item.system.attackType || "melee";
      const classification = attack.type?.classification || (item.type === "spell" ? "spell" : "weapon");
      this.attack = { ability: "", bonus: "", flat: false, ...attack, type: { value, classification } };
    }

    get actor() {
      return this.item.actor;
    }

    get availableAbilities() {
      if (this.attack.type.classification === "spell") return new Set([this.actor.system.attributes.spellcasting]);
      return this.item.system.availableAbilities ?? new Set([this.attack.type.value === "melee" ? "str" : "dex"]);
    }

    get ability() {
      if (this.attack.ability === "none") return null;
      const { abilities } = this.actor.system;
      if (this.attack.ability in abilities) return this.attack.ability;
      return [...this.availableAbilities].reduce((best, key) =>
        abilities[key].mod > abilities[best].mod ? key : best,
      );
    }

    getActionType(attackMode = "") {
      const { value, classification } = this.attack.type;
      const ranged = value === "ranged" || attackMode.startsWith("thrown");
      return `${ranged ? "r" : "m"}${classification === "spell" ? "sak" : "wak"}`;
    }

    rollAttack(config = {}, dialog = {}, message = {}) {
      const { actor, attack } = this;
      const terms = () => {
        if (attack.flat) return { parts: ["@toHit"], data: { ...actor.getRollData(), toHit: attack.bonus || 0 } };
        const own = {
          mod: actor.system.abilities[this.ability]?.mod,
          prof: (this.item.system.proficient ?? actor.system.isNPC) ? actor.system.attributes.prof : null,
          bonus: attack.bonus,
        };
        return partsOf(actor, own, edition.rollPaths.attack(this.getActionType(config.attackMode), this.ability));
      };
      return d20Test({ ...config, subject: this }, dialog, message, { hook: "attack", title: this.item.name, terms });
    }

    async rollDamage(config = {}) {
      const { number, denomination } = this.item.system.damage.base;
      const bonuses = edition.rollPaths
        .damage(this.getActionType(config.attackMode))
        .map((path) => foundry.utils.getProperty(this.actor.system, path));
      const parts = [`${number}d${denomination}`, this.actor.system.abilities[this.ability]?.mod, ...bonuses];
      return [await new Roll(parts.filter(Boolean).join(" + "), this.actor.getRollData()).evaluate()];
    }
  }

  return { partsOf, d20Test, D20Roll, AttackActivity };
}
