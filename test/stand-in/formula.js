import { getProperty } from "./objects.js";

const FUNCTIONS = {
  max: Math.max,
  min: Math.min,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
};
const TOKEN = /\d*d\d+(?:k[hl]?)?|\d*\.?\d+|[a-z]+|\S/gi;
const DICE = /^(\d*)d(\d+)(k[hl]?)?$/i;

export function replaceFormulaData(formula, data, { missing } = {}) {
  return formula.replace(/@([\w.-]*\w)/g, (whole, path) => String(getProperty(data, path) ?? missing ?? whole));
}

/** The value of arithmetic with dice in it, or NaN. `roll(number, faces, keep)` totals one group of dice. */
export function evaluateFormula(formula, roll = () => NaN) {
  const tokens = formula.replace(/\[[^\]]*\]/g, "").match(TOKEN) ?? [];
  const take = (token) => tokens[0] === token && tokens.shift();

  function bracketed() {
    const values = [sum()];
    while (take(",")) values.push(sum());
    return take(")") ? values : [NaN];
  }
  function factor() {
    if (take("-")) return -factor();
    if (take("+")) return factor();
    if (take("(")) return bracketed()[0];
    const token = tokens.shift() ?? "nothing";
    if (Object.hasOwn(FUNCTIONS, token) && take("(")) return FUNCTIONS[token](...bracketed());
    const dice = DICE.exec(token);
    return dice ? roll(Number(dice[1] || 1), Number(dice[2]), dice[3]) : Number(token);
  }
  function product() {
    let value = factor();
    while (tokens[0] === "*" || tokens[0] === "/") value = tokens.shift() === "*" ? value * factor() : value / factor();
    return value;
  }
  function sum() {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-") value += tokens.shift() === "+" ? product() : -product();
    return value;
  }

  const total = sum();
  return tokens.length === 0 ? total : NaN;
}
