import { evaluateFormula, replaceFormulaData } from "./formula.js";
import { escapeHTML } from "./objects.js";

export function createRoll({ globals, random }) {
  const fixed = [];
  const dice = { next: (...values) => fixed.push(...values) };

  class Roll {
    dice = [];
    total = undefined;

    constructor(formula, data = {}, options = {}) {
      if (typeof formula !== "string") throw new Error("A roll's formula must be text.");
      this.data = data;
      this.options = options;
      this.formula = replaceFormulaData(formula, data, { missing: "0" });
      if (!Roll.validate(this.formula)) throw new Error(`The formula "${formula}" cannot be rolled.`);
    }

    static create(...args) {
      return new this(...args);
    }
    static replaceFormulaData = replaceFormulaData;
    static validate(formula) {
      return !Number.isNaN(evaluateFormula(replaceFormulaData(formula, {}, { missing: "1" }), () => 1));
    }

    get isDeterministic() {
      return !Number.isNaN(evaluateFormula(this.formula));
    }

    async evaluate() {
      return this.#total((number, faces, keep) => {
        const results = Array.from({ length: number }, () => fixed.shift() ?? 1 + Math.floor(random() * faces));
        const kept = keep ? [(keep === "kl" ? Math.min : Math.max)(...results)] : results;
        const total = kept.reduce((sum, result) => sum + result, 0);
        this.dice.push({ number, faces, total, results: results.map((result) => ({ result })) });
        return total;
      });
    }
    roll() {
      return this.evaluate();
    }
    evaluateSync() {
      if (!this.isDeterministic) throw new Error("A roll with dice cannot be evaluated synchronously.");
      return this.#total();
    }
    #total(roll) {
      if (this.total !== undefined) throw new Error("The roll has already been evaluated.");
      this.total = evaluateFormula(this.formula, roll);
      return this;
    }

    async render() {
      return `<div class="dice-roll"><div class="dice-formula">${escapeHTML(this.formula)}</div><h4 class="dice-total">${this.total}</h4></div>`;
    }
    async toMessage(data = {}, { create = true } = {}) {
      if (this.total === undefined) await this.evaluate();
      const message = { content: String(this.total), ...data, rolls: [this] };
      return create ? globals.ChatMessage.create(message) : message;
    }
    toJSON() {
      return { formula: this.formula, total: this.total, dice: this.dice, options: this.options };
    }
    static fromData(data) {
      return Object.assign(new this(data.formula), data);
    }
  }

  return { Roll, dice };
}
