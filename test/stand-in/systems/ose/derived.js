import { ABILITIES, classicModifier } from "../sources.js";

const initiativeModifier = (score) => [4, 9, 13, 18].filter((step) => score >= step).length - 2;

/** Each read gives a fresh object, so assigning to `scores.dex.value` is lost; assigning to `scores.dex` is kept. */
export class Scores {
  #stored;

  constructor(stored) {
    this.#stored = Object.fromEntries(ABILITIES.map((key) => [key, stored[key] ?? { value: 0, bonus: 0 }]));
  }

  static {
    for (const key of ABILITIES) {
      Object.defineProperty(this.prototype, key, {
        get() {
          const { value, bonus } = this.#stored[key];
          return {
            value,
            bonus,
            mod: classicModifier(value),
            ...(key === "dex" && { init: initiativeModifier(value) }),
          };
        },
        set(change) {
          this.#stored[key] = { ...this.#stored[key], ...change };
        },
      });
    }
  }
}

export class Movement {
  #unloaded;
  #factor;

  constructor(encumbrance, automatic, unloaded = 120) {
    this.#unloaded = unloaded;
    const steps = [
      [encumbrance.encumbered, 0],
      [encumbrance.atThirdBreakpoint, 0.25],
      [encumbrance.atSecondBreakpoint, 0.5],
      [encumbrance.atFirstBreakpoint, 0.75],
    ];
    if (automatic && encumbrance.variant !== "disabled") this.#factor = steps.find(([reached]) => reached)?.[1];
  }

  get base() {
    return this.#factor === undefined ? this.#unloaded : this.#unloaded * this.#factor;
  }

  set base(value) {
    this.#unloaded = value;
  }

  get encounter() {
    return this.base / 3;
  }

  get overland() {
    return this.base / 5;
  }
}

export class ArmourClass {
  #ascending;
  #worn;
  #dex;

  constructor(ascending, worn, dex, mod = 0) {
    this.#ascending = ascending;
    this.#worn = worn;
    this.#dex = dex;
    this.mod = mod;
  }

  #rating(wantShield) {
    const piece = this.#worn.find((item) => (item.system.type === "shield") === wantShield);
    return piece?.system[this.#ascending ? "aac" : "ac"].value;
  }

  get shield() {
    return this.#rating(true) ?? 0;
  }

  get value() {
    const better = this.#dex + this.shield + this.mod;
    return this.#ascending ? (this.#rating(false) ?? 10) + better : (this.#rating(false) ?? 9) - better;
  }

  set value(_ignored) {}
}
