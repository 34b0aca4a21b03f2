import { evaluateFormula, replaceFormulaData } from "../../stand-in/formula.js";

/** A formula's operators and the text between them. Whatever is in brackets stays whole. */
function split(formula) {
  const pieces = [""];
  let depth = 0;
  for (const character of formula) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (depth === 0 && "+-*/".includes(character)) pieces.push(character, "");
    else pieces[pieces.length - 1] += character;
  }
  if (depth !== 0) throw new Error(`The formula "${formula}" cannot be parsed.`);
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

/** `foundry.dice`, with the terms that systems build their rolls from. Faces come from the stand-in's dice. */
export function createDice({ globals }) {
  const { Roll: PlainRoll, CONFIG } = globals;

  function rollFace(faces) {
    const roll = new PlainRoll(`1d${faces}`);
    void roll.evaluate();
    return roll.total;
  }

  class RollTerm {
    constructor({ options = {}, ...data } = {}) {
      Object.assign(this, data, { options });
    }
    get flavor() {
      return this.options.flavor ?? "";
    }
    get formula() {
      return this.expression + (this.flavor && `[${this.flavor}]`);
    }
    get isDeterministic() {
      return true;
    }
    evaluate() {
      this._evaluated = true;
      return this;
    }
    toJSON() {
      return { expression: this.expression, options: this.options, results: this.results, _evaluated: this._evaluated };
    }
    static fromData({ expression, ...state }) {
      return Object.assign(parseTerm(expression), state);
    }
  }

  /** A term that is one piece of text, kept under `key`. */
  const literal = (key) =>
    class extends RollTerm {
      get expression() {
        return String(this[key]);
      }
      get total() {
        return this[key];
      }
    };

  class NumericTerm extends literal("number") {}
  class OperatorTerm extends literal("operator") {}
  class StringTerm extends literal("term") {
    evaluate() {
      throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
    }
  }

  class DiceTerm extends RollTerm {
    static MODIFIERS = {};

    constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
      super({ _number: number, _faces: faces, modifiers, results, options });
    }
    get number() {
      return this._number;
    }
    set number(number) {
      this._number = number;
    }
    get faces() {
      return this._faces;
    }
    get expression() {
      return `${this.number}d${this.faces}${this.modifiers.join("")}`;
    }
    get isDeterministic() {
      return false;
    }
    get total() {
      return this._evaluated ? this.results.reduce((sum, { result }) => sum + result, 0) : undefined;
    }
    get values() {
      return this.results.map(({ result }) => result);
    }
    evaluate({ minimize, maximize, strict } = {}) {
      const fixed = maximize ? this.faces : minimize || strict === false ? 1 : null;
      if (this.modifiers.length > 0 && !fixed) throw new Error(`The dice of "${this.formula}" have modifiers.`);
      this.results = Array.from({ length: this.number }, () => ({
        result: fixed ?? rollFace(this.faces),
        active: true,
      }));
      return super.evaluate();
    }
  }
  class Die extends DiceTerm {}

  /** A term that is made of other rolls. */
  class Nested extends RollTerm {
    get isDeterministic() {
      return this.rolls.every((roll) => roll.isDeterministic);
    }
    get dice() {
      return this.rolls.flatMap((roll) => roll.dice);
    }
    get expression() {
      return `${this.fn ?? ""}(${this.rolls.map((roll) => roll.formula).join(", ")})`;
    }
    evaluate(options) {
      const totals = this.rolls.map((roll) => roll._evaluate(options).total);
      this.total = this.fn ? Math[this.fn](...totals) : totals[0];
      return super.evaluate();
    }
  }
  class ParentheticalTerm extends Nested {}
  class FunctionTerm extends Nested {}

  function parseTerm(piece) {
    const [, text, flavor] = /^(.*?)(?:\[([^\]]*)\])?$/s.exec(piece);
    const options = flavor ? { flavor } : {};
    if (/^[-+*/]$/.test(text)) return new OperatorTerm({ operator: text });
    if (Number.isNumeric(text)) return new NumericTerm({ number: Number(text), options });
    const [isDie, number, faces, modifier] = /^(\d*)d(\d+)(\D.*)?$/i.exec(text) ?? [];
    const modifiers = modifier ? [modifier] : [];
    if (isDie)
      return new CONFIG.Dice.terms.d({ number: Number(number || 1), faces: Number(faces), modifiers, options });
    const [isNested, fn, inner] = /^([a-z]*)\((.*)\)$/is.exec(text) ?? [];
    if (!isNested) return new StringTerm({ term: text, options });
    const rolls = inner.split(/,(?![^(]*\))/).map((formula) => new Roll(formula));
    return fn ? new FunctionTerm({ fn, rolls, options }) : new ParentheticalTerm({ term: inner, rolls, options });
  }

  class Roll {
    constructor(formula = "", data = {}, options = {}) {
      if (typeof formula !== "string") throw new Error("A roll's formula must be text.");
      Object.assign(this, { data, options, _evaluated: false });
      this.terms = this.constructor.parse(formula, data);
      this.resetFormula();
    }

    static get defaultImplementation() {
      return CONFIG.Dice.rolls[0];
    }
    static create(...args) {
      return new this.defaultImplementation(...args);
    }
    static parse(formula, data) {
      const signed = this.replaceFormulaData(formula, data, { missing: "0" }).replace(/[-+]([-+\s]*[-+])/g, (signs) =>
        signs.split("-").length % 2 === 0 ? "-" : "+",
      );
      return split(signed).map(parseTerm);
    }
    static replaceFormulaData(formula, data, options) {
      return replaceFormulaData(formula, data, options);
    }
    static getFormula(terms) {
      return terms.map((term) => term.formula).join(" ");
    }
    static fromTerms(terms, options) {
      const roll = Object.assign(new this("", {}, options), { terms });
      roll.resetFormula();
      return roll;
    }
    /** Takes away an operator that joins nothing. */
    static simplifyTerms(terms) {
      const dangles = (term, at) => term.operator && (at === terms.length - 1 || (at === 0 && term.operator !== "-"));
      return terms.filter((term, at) => !dangles(term, at));
    }
    static validate(formula) {
      return PlainRoll.validate(formula);
    }
    static safeEval(expression) {
      const result = evaluateFormula(String(expression));
      if (Number.isNaN(result)) throw new Error(`"${expression}" has no numeric result.`);
      return result;
    }

    resetFormula() {
      this._formula = this.formula;
      return this._formula;
    }
    get formula() {
      return this.constructor.getFormula(this.terms);
    }
    get dice() {
      return this.terms.flatMap((term) => (term instanceof DiceTerm ? term : (term.dice ?? [])));
    }
    get isDeterministic() {
      return this.terms.every((term) => term.isDeterministic);
    }
    get total() {
      return this._total;
    }
    get result() {
      return this.terms.map((term) => term.total).join(" ");
    }

    _evaluate(options = {}) {
      if (this._evaluated) throw new Error("The roll has already been evaluated.");
      for (const term of this.terms) term.evaluate(options);
      return Object.assign(this, { _evaluated: true, _total: Roll.safeEval(this.result || 0) });
    }
    async evaluate(options) {
      return this._evaluate(options);
    }
    roll(options) {
      return this.evaluate(options);
    }
    evaluateSync(options = {}) {
      if (!this.isDeterministic && options.strict !== false && !options.minimize && !options.maximize)
        throw new Error("A roll with dice cannot be evaluated synchronously.");
      return this._evaluate(options);
    }
    clone() {
      return new this.constructor(this.formula, this.data, this.options);
    }

    render() {
      return PlainRoll.prototype.render.call(this);
    }
    toAnchor() {
      return Object.assign(globals.document.createElement("a"), { textContent: this.total });
    }
    toMessage(...args) {
      return PlainRoll.prototype.toMessage.apply(this, args);
    }
    toJSON() {
      const results = this.dice.map((die) => die.results);
      return { class: this.constructor.name, formula: this.formula, options: this.options, total: this.total, results };
    }
    static fromData(data) {
      const cls = CONFIG.Dice.rolls.find(({ name }) => name === data.class) ?? Roll;
      const roll = Object.assign(new cls(data.formula, {}, data.options), { _evaluated: true, _total: data.total });
      for (const [at, die] of roll.dice.entries()) Object.assign(die, { results: data.results[at], _evaluated: true });
      return roll;
    }
  }

  CONFIG.Dice = { rolls: [Roll], terms: { d: Die } };
  return {
    Roll,
    terms: {
      RollTerm,
      DiceTerm,
      Die,
      NumericTerm,
      OperatorTerm,
      StringTerm,
      ParentheticalTerm,
      FunctionTerm,
      PoolTerm: class extends Nested {},
      Coin: class extends DiceTerm {},
    },
  };
}
