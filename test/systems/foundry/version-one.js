import { extend } from "./extend.js";

/** Makes the older applications draw from templates, and hand jQuery objects to a system. */
export function extendVersionOne({ globals }, $) {
  const { api, sheets } = globals.foundry.appv1;
  const { renderTemplate } = globals.foundry.applications.handlebars;

  extend(api.FormApplication, { _customElements: [] });

  extend(api.Application.prototype, (before) => ({
    get template() {
      return this.options.template;
    },
    get element() {
      return $(Reflect.get(before, "element", this)[0]);
    },
    async _renderInner(data) {
      return $((await renderTemplate(this.template, data)).trim());
    },
    async markup(data) {
      const { activateListeners } = this.constructor.prototype;
      this.activateListeners = (html) => activateListeners.call(this, $(html[0]));
      return (await this._renderInner(data)).filter("*")[0].outerHTML;
    },
  }));

  extend(api.FormApplication.prototype, {
    getData() {
      return { object: this.object, options: this.options, title: this.title };
    },
  });

  extend(api.DocumentSheet.prototype, {
    getData() {
      const { document, isEditable: editable, options, title } = this;
      const cssClass = editable ? "editable" : "locked";
      const { isOwner: owner, limited } = document;
      return { cssClass, editable, document, data: document.toObject(false), limited, options, owner, title };
    },
  });

  extend(sheets.ActorSheet.prototype, (before) => ({
    getData() {
      const context = before.getData.call(this);
      const items = this.actor.items.map((item) => item.toObject(false));
      return { ...context, actor: this.actor, items, effects: context.data.effects };
    },
    async _onDropItem(_event, data) {
      const item = await globals.Item.implementation.fromDropData(data);
      return item.parent === this.actor ? [] : this._onDropItemCreate(item.toObject());
    },
    _onDropItemCreate(data) {
      return this.actor.createEmbeddedDocuments("Item", [data].flat());
    },
  }));

  extend(sheets.ItemSheet.prototype, (before) => ({
    getData() {
      return { ...before.getData.call(this), item: this.item };
    },
  }));
}
