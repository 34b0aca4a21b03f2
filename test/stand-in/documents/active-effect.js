import { CHANGE_TYPE_OF_MODE, SHOW_ICON } from "../constants.js";
import { applyUnguided } from "../fields.js";
import { replaceFormulaData } from "../formula.js";
import { getProperty, setProperty } from "../objects.js";

/** The effects whose icons a token of this actor draws. */
export function drawnEffects(actor, generation) {
  if (generation < 14) return actor.temporaryEffects.filter((effect) => effect.img);
  const shows = ({ showIcon, isTemporary }) =>
    showIcon === SHOW_ICON.ALWAYS || (showIcon === SHOW_ICON.CONDITIONAL && isTemporary);
  return actor.appliedEffects.filter((effect) => effect.img && shows(effect));
}

export function createActiveEffect({ globals, generation }, Document) {
  /** Returns what it changed, by key. */
  function applyTo(actor, change) {
    const { key } = change;
    const current = getProperty(actor, key);
    if (change.type === "custom") {
      const changes = {};
      globals.Hooks.call("applyActiveEffect", actor, change, current, change.value, changes);
      return getProperty(actor, key) === current ? changes : { ...changes, [key]: getProperty(actor, key) };
    }
    const path = key.startsWith("system.") ? key.slice("system.".length) : "";
    const field = actor.system.schema?.getField(path);
    const template = getProperty(globals.game.model.Actor[actor.type], path);
    const result = field ? field.applyChange(current, change, actor) : applyUnguided(current, change, template);
    if (result === undefined) return {};
    setProperty(actor, key, result);
    return { [key]: result };
  }

  class ActiveEffect extends Document {
    static documentName = "ActiveEffect";

    static async fromStatusEffect(statusId, options) {
      const status = Object.values(globals.CONFIG.statusEffects).find(({ id }) => id === statusId);
      if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
      const { id, hud: _hud, statuses = [], ...data } = status;
      const name = globals.game.i18n.localize(data.name);
      return new this.implementation(
        { showIcon: SHOW_ICON.ALWAYS, ...data, name, statuses: [id, ...statuses] },
        options,
      );
    }

    _initialize() {
      super._initialize();
      this.statuses = new Set(this._source.statuses);
    }

    get isSuppressed() {
      return Boolean(this.system.isSuppressed || this.duration.expired);
    }
    get active() {
      return !this.disabled && !this.isSuppressed;
    }
    get target() {
      return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
    }
    get isTemporary() {
      const { value, expiry, seconds, rounds, turns } = this.duration;
      return generation >= 14
        ? Number.isFinite(value) || Boolean(expiry)
        : (seconds ?? (rounds || turns)) > 0 || this.statuses.size > 0;
    }
  }

  if (generation >= 14) {
    Object.defineProperty(ActiveEffect.prototype, "changes", {
      get() {
        return this.system.changes;
      },
    });
    ActiveEffect.applyChange = (actor, change, { replacementData = {} } = {}) => {
      const value = typeof change.value === "string" ? replaceFormulaData(change.value, replacementData) : change.value;
      return applyTo(actor, { ...change, value });
    };
  } else {
    ActiveEffect.prototype.apply = (actor, change) =>
      applyTo(actor, { ...change, type: CHANGE_TYPE_OF_MODE[change.mode] });
  }
  return ActiveEffect;
}
