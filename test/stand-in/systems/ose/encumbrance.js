const sum = (items, amount) => items.reduce((total, item) => total + amount(item.system), 0);
const stack = ({ quantity, weight }) => quantity.value * weight;
const isTreasure = (item) => item.type === "item" && item.system.treasure;
const isGear = (item) => item.type === "item" && !item.system.treasure;

// Weapons, armour and containers count once, whatever their quantity.
const bulk = (items) =>
  sum(
    items.filter((item) => ["weapon", "armor", "container"].includes(item.type)),
    ({ weight }) => weight,
  );
const treasure = (items) => sum(items.filter(isTreasure), stack);

class Scheme {
  constructor(max = 1600, value = 0, step = [1 / 4, 3 / 8, 1 / 2].filter((share) => value > max * share).length) {
    this.variant = new.target.type;
    this.enabled = this.variant !== "disabled";
    this.max = max;
    this.value = value;
    this.encumbered = value > max;
    this.atFirstBreakpoint = step >= 1;
    this.atSecondBreakpoint = step >= 2;
    this.atThirdBreakpoint = step >= 3;
  }
}

class Disabled extends Scheme {
  static type = "disabled";

  constructor() {
    super(1600);
  }
}

class Complete extends Scheme {
  static type = "complete";

  constructor(max, items) {
    super(max, bulk(items) + treasure(items) + sum(items.filter(isGear), stack));
  }
}

class Detailed extends Scheme {
  static type = "detailed";

  constructor(max, items) {
    super(max, bulk(items) + treasure(items) + (items.some(isGear) ? 80 : 0));
  }
}

class Basic extends Scheme {
  static type = "basic";

  constructor(max, items, { significantTreasure }) {
    const worn = items.filter((item) => item.type === "armor" && item.system.equipped);
    const armour = Math.max(0, ...worn.map((item) => ({ light: 1, heavy: 2 })[item.system.type] ?? 0));
    super(max, treasure(items), armour + Number(treasure(items) >= significantTreasure));
  }
}

class ItemBased extends Scheme {
  static type = "itembased";

  constructor(_max, items) {
    const coins = items.filter((item) => item.system.isCoinsOrGems);
    const slots = (equipped) =>
      items
        .filter((item) => "itemslots" in item.system && item.system.equipped === equipped && !coins.includes(item))
        .reduce((total, { type, system }) => {
          const count = ["item", "container"].includes(type) ? system.quantity.value : 1;
          return total + Math.ceil(system.itemslots * count);
        }, 0);
    const held = slots(true);
    const packed = slots(false) + Math.ceil(sum(coins, ({ quantity }) => quantity.value) / 100);
    const heldStep = [3, 5, 7].filter((limit) => held > limit).length;
    const packedStep = [10, 12, 14].filter((limit) => packed > limit).length;
    const byHeld = heldStep + packedStep === 0 ? held >= packed : heldStep >= packedStep;
    super(...(byHeld ? [9, held, heldStep] : [16, packed, packedStep]));
  }
}

export const SCHEMES = {
  basic: Basic,
  detailed: Detailed,
  complete: Complete,
  itembased: ItemBased,
  disabled: Disabled,
};
