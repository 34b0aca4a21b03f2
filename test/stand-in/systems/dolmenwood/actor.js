import { classicModifier, mapKeys } from "../sources.js";

/** Feet in a round for somebody of speed 40, by its method of weight. Containers weigh nothing. */
function speedByWeight({ items, system }) {
  const weightless = items.filter((item) => item.system.ignoreEncumbrance).map(({ id }) => id);
  const counted = items.filter(
    ({ type, system }) => type !== "Container" && (system.equipped || !weightless.includes(system.containerId)),
  );
  const weights = counted.map((item) => (item.system.weightCoins ?? 0) * (item.system.quantity || 1));
  const load = [...weights, ...Object.values(system.coins)].reduce((sum, weight) => sum + weight, 0);
  return 40 - 10 * [400, 600, 800, 1600].filter((limit) => load > limit).length;
}

function finalOf(actor, method) {
  const { system, items } = actor;
  const { adjustments } = system;
  const abilities = mapKeys(Object.keys(system.abilities), (key) => {
    const score = system.abilities[key].score + adjustments.abilities[key].score;
    return { score, mod: classicModifier(score) + adjustments.abilities[key].mod };
  });
  const best = (armorType, without) => {
    const worn = items.filter((item) => item.system.equipped && item.system.armorType === armorType);
    return worn.length > 0 ? Math.max(...worn.map((item) => item.system.ac)) : without;
  };
  const baseSpeed = method === "disabled" ? system.speed : Math.floor((system.speed * speedByWeight(actor)) / 40);
  const speed = baseSpeed + adjustments.speed;
  return {
    abilities,
    ac: best("armor", 10) + best("shield", 0) + abilities.dexterity.mod + adjustments.ac,
    acBreakdown: "",
    attack: system.attack + adjustments.attack,
    attackMelee: 0,
    attackMissile: 0,
    saves: { ...system.saves },
    baseSpeed,
    speed,
    movement: { exploring: speed * 3, overland: Math.floor(speed / 5) },
  };
}

export const createActor = (globals) =>
  class DolmenActor extends globals.Actor {
    prepareDerivedData() {
      if (this.type !== "Adventurer") return;
      this.system.final = finalOf(this, globals.game.settings.get("dolmenwood", "encumbranceMethod"));
    }

    async rest(type) {
      await this.update({ "system.hp.value": Math.min(this.system.hp.max, this.system.hp.value + 1) });
      return { type };
    }
  };

export const createCombat = ({ Combat, Roll }) =>
  class DolmenCombat extends Combat {
    async rollGroupInitiative() {
      for (const side of new Set(this.combatants.map(sideOf))) {
        const members = this.combatants.filter((combatant) => sideOf(combatant) === side);
        const { total } = await new Roll("1d6").evaluate();
        await this.updateEmbeddedDocuments(
          "Combatant",
          members.map(({ id }) => ({ _id: id, initiative: total })),
        );
      }
    }

    _sortCombatants(a, b) {
      const [first, second] = [a, b].map(({ initiative }) => initiative ?? -Infinity);
      return first === second ? sideOf(a) - sideOf(b) || a.name.localeCompare(b.name) : second - first;
    }

    async nextRound() {
      await this.updateEmbeddedDocuments(
        "Combatant",
        this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
      );
      return super.nextRound();
    }
  };

/** Friends are 0, and so lose ties. */
const sideOf = ({ token }) => ({ 1: 0, 0: -1 })[token?.disposition] ?? -2;
