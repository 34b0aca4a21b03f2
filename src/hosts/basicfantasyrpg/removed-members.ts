/**
 * Basic Fantasy's actor sheet reads two members of each Active Effect that Foundry has since removed. Without them,
 * no sheet would open for an actor who has the module's effect.
 */
export function restoreRemovedMembers(): void {
  Object.defineProperties(CONFIG.ActiveEffect.documentClass.prototype, {
    _getSourceName: {
      configurable: true,
      value(this: ActiveEffect.Implementation) {
        return this.sourceName;
      },
    },
    data: {
      configurable: true,
      get(this: ActiveEffect.Implementation) {
        return this;
      },
    },
  });
}
