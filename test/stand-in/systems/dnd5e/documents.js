export function installDocuments(globals, edition) {
  const { ActiveEffect, CONFIG, Combat, Combatant, Item, Roll, foundry } = globals;
  const shimmed = (change) => ({ ...change, key: edition.shims[change.key] ?? change.key });

  CONFIG.Item.documentClass = class Item5e extends Item {
    static async createWithContents(items) {
      const copies = (item, container) => {
        const copy = { ...globals.game.items.fromCompendium(item), _id: globals.foundry.utils.randomID() };
        copy.system.container = container;
        return [copy, ...[...(item.system.contents ?? [])].flatMap((inner) => copies(inner, copy._id))];
      };
      return items.flatMap((item) => copies(item, null));
    }

    get identifier() {
      const words = this.name
        .normalize("NFD")
        .toLowerCase()
        .replace(/(?<=\w)[\\|/](?=\w)/g, "-");
      return (
        this.system.identifier ||
        words
          .trim()
          .replace(/[\s-]+/g, "-")
          .replace(/[^a-z0-9-]/g, "")
      );
    }

    get container() {
      return this.system.container ? (this.actor ?? globals.game).items.get(this.system.container) : undefined;
    }

    get areEffectsSuppressed() {
      const { equipped, attuned, attunement } = this.system;
      return (equipped === false && this.type !== "consumable") || (attunement === "required" && !attuned);
    }
  };

  CONFIG.ActiveEffect.documentClass = class ActiveEffect5e extends ActiveEffect {
    static SHIM_FIELDS = Object.fromEntries(Object.entries(edition.shims).map(([old, key]) => [old, { key }]));

    static applyChange(target, change, options) {
      return super.applyChange(target, shimmed(change), options);
    }

    apply(target, change) {
      return super.apply(target, shimmed(change));
    }

    get isSuppressed() {
      return Boolean(super.isSuppressed || this.type === "enchantment" || this.parent?.areEffectsSuppressed);
    }
  };

  CONFIG.Combat.documentClass = class Combat5e extends Combat {
    _sortCombatants(a, b) {
      if (a.initiative !== b.initiative) return super._sortCombatants(a, b);
      const [first, second] = [a, b].map(({ token }) => `${token?.baseActor?.name}.${token?.baseActor?.id}`);
      return first.localeCompare(second) || a.name.localeCompare(b.name);
    }
  };

  CONFIG.Combatant.documentClass = class Combatant5e extends Combatant {
    getInitiativeRoll(formula) {
      return this.actor ? this.actor.getInitiativeRoll() : new Roll(formula ?? "1d20");
    }
  };

  function coloured(token, waypoint, style) {
    if (!token.actor?.system.isCreature) return style;
    const speeds = edition.speeds(token.actor.system.attributes.movement);
    const mayWalk = CONFIG.DND5E.movementTypes[waypoint.action]?.walkFallback ?? true;
    const moves = (waypoint.measurement.cost - 0.1) / Math.max(speeds[waypoint.action] ?? 0, mayWalk ? speeds.walk : 0);
    const { normal, double, triple } = CONFIG.DND5E.tokenRulerColors;
    return { ...style, color: [normal, double][Math.max(0, Math.ceil(moves) - 1)] ?? triple };
  }

  CONFIG.Token.rulerClass = class TokenRuler5e extends foundry.canvas.placeables.tokens.TokenRuler {
    _getWaypointStyle(waypoint) {
      return coloured(this.token, waypoint, super._getWaypointStyle(waypoint));
    }

    _getSegmentStyle(waypoint) {
      return coloured(this.token, waypoint, super._getSegmentStyle(waypoint));
    }

    _getGridHighlightStyle(waypoint, offset) {
      return coloured(this.token, waypoint, super._getGridHighlightStyle(waypoint, offset));
    }
  };
}
