import { escapeHTML } from "../objects.js";
import { readForm } from "./form-data.js";
import { drawFromMarkup } from "./mixins.js";

/** Configure Settings: the module's first, then the game system's. */
export function createSettingsConfig(client, ApplicationV2, DialogV2) {
  const { globals } = client;
  const text = (key = "") => escapeHTML(globals.game.i18n.localize(key));
  const mayEdit = (restricted) => !restricted || globals.game.user.can("SETTINGS_MODIFY");
  const group = (id, { name, hint }, field) =>
    `<div class="form-group"><label for="${id}">${text(name ?? id)}</label><div class="form-fields">${field}</div><p class="hint">${text(hint)}</p></div>`;

  function menuGroup(menu) {
    const button = `<button type="button" data-action="openSubmenu" data-key="${menu.key}"><i class="${menu.icon}" inert></i><span>${text(menu.label)}</span></button>`;
    return group(menu.key, menu, button);
  }

  function settingGroup(config) {
    const value = globals.game.settings.get(config.namespace, config.key);
    const named = `id="${config.id}" name="${config.id}"`;
    const choices = config.choices ?? config.type?.options?.choices;
    if (choices) {
      const options = Object.entries(choices).map(
        ([key, label]) => `<option value="${key}" ${key === String(value) ? "selected" : ""}>${text(label)}</option>`,
      );
      return group(
        config.id,
        config,
        `<select ${named} data-dtype="${typeof value === "number" ? "Number" : "String"}">${options.join("")}</select>`,
      );
    }
    if (typeof value === "boolean")
      return group(config.id, config, `<input type="checkbox" ${named} ${value ? "checked" : ""}>`);
    return group(
      config.id,
      config,
      `<input type="${typeof value === "number" ? "number" : "text"}" ${named} value="${escapeHTML(value ?? "")}">`,
    );
  }

  class SettingsConfig extends ApplicationV2 {
    static DEFAULT_OPTIONS = {
      id: "settings-config",
      tag: "form",
      position: { width: 640 },
      window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
      form: { closeOnSubmit: true, handler: SettingsConfig.#save },
      actions: {
        openSubmenu: (_event, { dataset }) => new (globals.game.settings.menus.get(dataset.key).type)().render(true),
      },
    };

    static async reloadConfirm({ world = false } = {}) {
      const content = `<p>Some of the changed settings take effect only after ${world ? "everybody reloads" : "a reload"}. Reload now?</p>`;
      if (await DialogV2.confirm({ id: "reload-world-confirm", window: { title: "Reload Application?" }, content }))
        await client.reload();
    }

    static async #save(_event, form) {
      const { settings } = globals.game;
      let reload = false;
      for (const [id, value] of Object.entries(readForm(form))) {
        const { namespace, key, requiresReload } = settings.settings.get(id);
        if (value === settings.get(namespace, key)) continue;
        await settings.set(namespace, key, value);
        reload ||= requiresReload;
      }
      if (reload) SettingsConfig.reloadConfirm({ world: true }).catch(client.report);
    }

    markup() {
      const { settings, modules, system } = globals.game;
      const sections = [...modules, system].map(({ id, title }) => {
        const own = (map) => [...map.values()].filter(({ namespace }) => namespace === id);
        const menus = own(settings.menus).filter(({ restricted }) => mayEdit(restricted));
        const fields = own(settings.settings).filter(({ config, scope }) => config && mayEdit(scope === "world"));
        const groups = [...menus.map(menuGroup), ...fields.map(settingGroup)].join("");
        return groups && `<fieldset data-category="${id}"><legend>${escapeHTML(title)}</legend>${groups}</fieldset>`;
      });
      return `<div class="standard-form scrollable">${sections.join("") || '<p class="hint">There are no settings that you may change.</p>'}</div>
        <footer class="form-footer"><button type="submit"><i class="fa-solid fa-floppy-disk" inert></i>Save Changes</button></footer>`;
    }
  }
  return drawFromMarkup(SettingsConfig);
}
