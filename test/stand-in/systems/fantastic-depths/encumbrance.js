// Each tier is [how many times the load fits into the maximum, speed].
const BASIC_TIERS = [
  [6, 1],
  [3, 0.75],
  [2, 0.5],
  [1, 0.25],
  [0, 0],
];
const EXPERT_TIERS = [
  [6, 1],
  [3, 0.75],
  [2, 0.5],
  [1.5, 0.25],
  [1, 0.125],
  [0, 0],
];
const BEAST_TIERS = [
  [2, 1],
  [1, 0.5],
  [0, 0],
];

function load({ isDropped, system }) {
  if (isDropped !== false) return 0;
  return (system.equipped ? (system.weightEquipped ?? 0) : Math.max(0, system.weight)) * Math.max(0, system.quantity);
}

const total = (items) => items.reduce((sum, item) => sum + load(item), 0);

/** Serves both `basic` and `none`, which only `options` tells apart. The other two have null options. */
class BasicEncumbrance {
  CONFIG = { maxLoad: 1600 };

  constructor(options) {
    this.options = options;
  }

  prepareDerivedData(actor) {
    const { encumbrance, movement, movement2 } = actor.system;
    const value = this._getTotalEnc(actor);
    const factor = encumbrance.max > 0 ? this._factor(actor, value) : null;
    const slowed = ({ max }) => (factor !== null && max > 0 ? Math.floor(max * factor) : max);
    actor.system.encumbrance = { ...encumbrance, value, mv: slowed(movement), mv2: slowed(movement2) };
  }

  _getTotalEnc() {
    return 0;
  }

  _factor(actor) {
    if (this.options.encSetting !== "basic") return 1;
    const worn = actor.items.find((item) => item.type === "armor" && item.system.equipped);
    const row = { light: 1, heavy: 2 }[worn?.system.armorWeight] ?? 0;
    return (actor.type === "character" ? BASIC_TIERS : BEAST_TIERS)[row][1];
  }
}

class ClassicEncumbrance extends BasicEncumbrance {
  tiers = BASIC_TIERS;

  _getTotalEnc({ items }) {
    return (
      80 +
      total(
        items.filter((item) => ["weapon", "ammo", "armor", "treasure"].includes(item.type) || item.system.isTreasure),
      )
    );
  }

  _factor(actor, value) {
    const fits = actor.system.encumbrance.max / value;
    return (actor.type === "character" ? this.tiers : BEAST_TIERS).find(([least]) => fits >= least)[1];
  }
}

class ExpertEncumbrance extends ClassicEncumbrance {
  CONFIG = { maxLoad: 2400 };
  tiers = EXPERT_TIERS;

  _getTotalEnc({ items }) {
    return total([...items]);
  }
}

export function encumbranceSystem(encSetting) {
  const Scheme = { classic: ClassicEncumbrance, expert: ExpertEncumbrance }[encSetting];
  return Scheme ? new Scheme(null) : new BasicEncumbrance({ encSetting });
}
