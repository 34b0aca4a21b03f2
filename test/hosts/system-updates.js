// Each is an `otherModule` that alters the game system as an update might.

/** The system no longer takes effects at the keys that start so. */
export const ignoring =
  (start) =>
  ({ CONFIG }) => {
    const { documentClass } = CONFIG.ActiveEffect;
    const [owner, name] = documentClass.applyChange
      ? [documentClass, "applyChange"]
      : [documentClass.prototype, "apply"];
    const apply = owner[name];
    owner[name] = function (actor, change, ...rest) {
      return change.key.startsWith(start) ? {} : apply.call(this, actor, change, ...rest);
    };
  };

/** The system does one more thing to each actor that it has prepared. */
export const afterPreparing =
  (alter) =>
  ({ CONFIG }) => {
    const { prototype } = CONFIG.Actor.documentClass;
    const { prepareData } = prototype;
    prototype.prepareData = function () {
      prepareData.call(this);
      alter(this.system);
    };
  };

/** The system applies effects when an actor is first prepared, and never again. */
export function applyingOnce({ CONFIG }) {
  const { prototype } = CONFIG.Actor.documentClass;
  const { applyActiveEffects, reset } = prototype;
  const preparedAgain = new WeakSet();
  prototype.reset = function () {
    preparedAgain.add(this);
    reset.call(this);
  };
  prototype.applyActiveEffects = function (phase) {
    if (!preparedAgain.has(this)) applyActiveEffects.call(this, phase);
  };
}
