import { html } from "../markup.js";

const GROUP_ORDER = ["green", "red", "yellow", "purple", "blue", "orange", "white", "slow", "cast"];
const SIDES = { 1: "green", 0: "purple", "-1": "red" };
const SLOW_INITIATIVE = "-789";

export function installCombat(globals) {
  const { CONFIG, Combat, Combatant, Hooks, Roll } = globals;
  const setting = (key) => globals.game.settings.get(globals.game.system.id, key);
  const byGroup = () => setting("initiative") === "group";

  class OSECombat extends Combat {
    static FORMULA = "1d6 + @init";
    static GROUP_FORMULA = "1d6";
    #groupsMade = new Map();

    get isGroupInitiative() {
      return byGroup();
    }

    async smartRerollInitiative({ excludeAlreadyRolled = false, updateTurn = false } = {}) {
      const due = (roller) => !excludeAlreadyRolled || roller.initiative === null;
      if (!byGroup()) {
        const ids = this.combatants.filter((one) => !one.defeated && due(one)).map((one) => one.id);
        await this.rollInitiative(ids, { formula: OSECombat.FORMULA, updateTurn });
        return;
      }
      const updates = [];
      for (const group of this.groups.filter((one) => one.members.size > 0 && one.name !== "slow" && due(one))) {
        updates.push({ _id: group.id, initiative: (await new Roll(OSECombat.GROUP_FORMULA).evaluate()).total });
      }
      if (updates.length > 0) await this.updateEmbeddedDocuments("CombatantGroup", updates);
      return this;
    }

    async startCombat() {
      await super.startCombat();
      if (setting("rerollInitiative") !== "reset") await this.smartRerollInitiative({ excludeAlreadyRolled: true });
      return this;
    }

    async _onEndRound(context) {
      await super._onEndRound(context);
      if (!context?.round) return;
      if (setting("rerollInitiative") === "reset") await this.resetAll({ updateTurn: false });
      if (setting("rerollInitiative") === "reroll") await this.smartRerollInitiative();
    }

    async resetAll(options) {
      await super.resetAll(options);
      const cleared = this.groups.map((group) => ({ _id: group.id, initiative: null }));
      if (byGroup() && cleared.length > 0) await this.updateEmbeddedDocuments("CombatantGroup", cleared);
    }

    async assignGroup(combatant, name) {
      if (!this.#groupsMade.has(name)) {
        this.#groupsMade.set(name, this.createEmbeddedDocuments("CombatantGroup", [{ name, initiative: null }]));
      }
      await this.#groupsMade.get(name);
      await combatant.update({ group: this.groups.find((group) => group.name === name).id });
    }

    _sortCombatants(a, b) {
      const [first, second] = [a, b].map((one) => one.initiative ?? Number.NEGATIVE_INFINITY);
      // Two who have not rolled give NaN, which a sort reads as a tie: the later tests are never reached.
      if (second - first !== 0) return second - first;
      const place = (one) => GROUP_ORDER.indexOf(one.group.name);
      return (
        (a.group && b.group && place(a) - place(b)) ||
        (b.token?.disposition ?? 0) - (a.token?.disposition ?? 0) ||
        Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) ||
        a.name.localeCompare(b.name) ||
        (a.id > b.id ? 1 : -1)
      );
    }
  }

  class OSECombatant extends Combatant {
    get isSlow() {
      return this.actor?.system.isSlow;
    }

    get groupRaw() {
      return this.isSlow ? "slow" : (this.group?.name ?? SIDES[this.token?.disposition] ?? "white");
    }

    getInitiativeRoll(formula) {
      const rolled = this.isSlow ? SLOW_INITIATIVE : formula || CONFIG.Combat.initiative.formula;
      return new Roll(rolled, this.actor?.getRollData() ?? {});
    }

    async assignGroup(name = this.groupRaw) {
      if (this.group?.name !== name) await this.combat.assignGroup(this, name);
    }
  }

  // The rows of a group are gathered under one heading, at the place of its first member, whatever the turn order.
  class OSECombatTracker extends CONFIG.ui.combat {
    async renderGroups(element) {
      if (!this.viewed || !byGroup()) return;
      for (const group of this.viewed.groups) {
        const ids = [...group.members].map((member) => member.id);
        const rows = [...element.querySelectorAll("[data-combatant-id]")].filter((row) =>
          ids.includes(row.dataset.combatantId),
        );
        if (rows.length === 0) continue;
        const heading = html`<li data-group-key="${group.name}" data-initiative="${group.initiative}">
          <div class="group-header flexrow"><strong class="name">${group.name}</strong> <span>${group.initiative}</span></div>
          <div class="wrapper"><ol class="group-children"></ol></div></li>`;
        rows[0].insertAdjacentHTML("beforebegin", String(heading));
        rows[0].previousElementSibling.querySelector(".group-children").append(...rows);
      }
    }
  }

  Hooks.on("renderCombatTracker", (tracker, element) => tracker.renderGroups(element));
  Hooks.on("updateCombatantGroup", (group) => {
    group.parent.setupTurns();
    globals.ui.combat.render(true);
  });
  Hooks.on("createCombatant", (combatant) => {
    if (byGroup() && globals.game.user.isGM) combatant.assignGroup();
  });

  return () => {
    CONFIG.Combat.documentClass = OSECombat;
    CONFIG.Combatant.documentClass = OSECombatant;
    CONFIG.Combat.initiative = { decimals: 2, formula: byGroup() ? OSECombat.GROUP_FORMULA : OSECombat.FORMULA };
    CONFIG.ui.combat = OSECombatTracker;
  };
}
