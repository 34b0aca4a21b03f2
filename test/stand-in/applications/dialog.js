import { cleanHTML } from "../html.js";
import { escapeHTML } from "../objects.js";
import { drawFromMarkup } from "./mixins.js";

export function createDialog({ globals, report }, ApplicationV2) {
  class DialogV2 extends ApplicationV2 {
    static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", buttons: [], content: "" };

    static wait({ rejectClose = false, close, render, ...config }) {
      return new Promise((resolve, reject) => {
        const submit = async (result, dialog) => {
          await config.submit?.(result, dialog);
          resolve(result);
        };
        const dialog = new this({ ...config, submit });
        dialog.addEventListener("close", (event) => {
          const result = close?.(event, dialog);
          if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
          else resolve(result ?? null);
        });
        dialog.addEventListener("render", (event) => render?.(event, dialog));
        dialog.render({ force: true }).catch(report);
      });
    }
    static confirm({ yes, no, buttons = [], ...config } = {}) {
      const answers = [
        { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
        { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
      ];
      return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
    }
    static prompt({ ok, buttons = [], ...config } = {}) {
      const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
      return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
    }
    static input({ ok, ...config } = {}) {
      const callback = (_event, button) => new globals.foundry.applications.ux.FormDataExtended(button.form).object;
      return this.prompt({ ...config, ok: { callback, ...ok } });
    }

    markup() {
      const { content, buttons } = this.options;
      if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
      const preferred = buttons.find((button) => button.default) ?? buttons[0];
      const footer = buttons.map(
        (
          button,
        ) => `<button type="${button.type ?? "submit"}" data-action="${button.action}" ${button === preferred ? "autofocus" : ""}>
          ${button.icon ? `<i class="${button.icon}"></i>` : ""}<span>${escapeHTML(globals.game.i18n.localize(button.label))}</span></button>`,
      );
      return `<form class="dialog-form standard-form" autocomplete="off">
        <div class="dialog-content standard-form">${typeof content === "string" ? cleanHTML(globals.document, content) : content.innerHTML}</div>
        <footer class="form-footer">${footer.join("")}</footer></form>`;
    }

    async _onFirstRender() {
      this.element[this.options.modal ? "showModal" : "show"]();
      this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.close());
    }

    async _onClickAction(event, target) {
      const button = this.options.buttons.find(({ action }) => action === target.dataset.action);
      if (!button || event.button !== 0) return;
      event.preventDefault();
      await this.options.submit?.((await button.callback?.(event, target, this)) ?? button.action, this);
      await this.close({ submitted: true });
    }
  }
  return drawFromMarkup(DialogV2);
}
