import { extend } from "./extend.js";

/** What systems use of ApplicationV2 and its sheets, and the module does not. */
export function extendVersionTwo({ globals }) {
  const { api, sheets, sidebar, apps } = globals.foundry.applications;
  const tabGroups = new WeakMap();
  api.Dialog = api.DialogV2;

  extend(api.ApplicationV2, { TABS: {} });
  extend(api.ApplicationV2.prototype, (before) => ({
    get tabGroups() {
      if (!tabGroups.has(this)) tabGroups.set(this, {});
      return tabGroups.get(this);
    },
    set tabGroups(groups) {
      tabGroups.set(this, groups);
    },
    get classList() {
      return this.element?.classList;
    },
    get form() {
      const inContent = this.options.window.contentTag === "form";
      return inContent ? this.window.content : Reflect.get(before, "form", this);
    },
    get window() {
      const parts = Reflect.get(before, "window", this);
      const control = (action) => parts.header?.querySelector(`[data-action="${action}"]`);
      return { ...parts, close: control("close"), controls: control("toggleControls") };
    },
    _getTabsConfig(group) {
      return this.constructor.TABS[group] ?? null;
    },
    _prepareTabs(group) {
      const { tabs = [], initial = null } = this._getTabsConfig(group) ?? {};
      this.tabGroups[group] ??= initial;
      const prepared = tabs.map((tab) => {
        const active = this.tabGroups[group] === tab.id;
        return [tab.id, { group, active, cssClass: active ? "active" : "", ...tab }];
      });
      return Object.fromEntries(prepared);
    },
  }));

  extend(api.DocumentSheetV2.prototype, (before) => ({
    async _prepareContext(options) {
      const context = await before._prepareContext.call(this, options);
      return { ...context, fields: this.document.schema.fields, user: globals.game.user, rootId: this.id };
    },
  }));

  extend(sheets.ActorSheetV2.prototype, {
    async _onDropItem(_event, item) {
      if (item.parent === this.actor) return null;
      return globals.Item.implementation.create(item.toObject(), { parent: this.actor });
    },
  });

  sidebar.tabs.CombatTracker.PARTS = { tracker: {} };
  // The sheets that a system takes away are core's, which the stand-in never had.
  const asClass = (registry) => Object.assign(class {}, registry, { unregisterSheet() {} });
  const { collections } = globals.foundry.documents;
  apps.DocumentSheetConfig = asClass(apps.DocumentSheetConfig);
  for (const name of Object.keys(collections)) collections[name] = asClass(collections[name]);
}
