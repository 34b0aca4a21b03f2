import { parseHTML } from "../html.js";
import { deepClone } from "../objects.js";
import { focusKeeper } from "./frame.js";

function scrollKeeper(root, selectors = []) {
  const find = (within, selector) => (selector ? within.querySelector(selector) : within);
  const positions = selectors.map((selector) => [selector, find(root, selector)?.scrollTop]);
  return (redrawn) => {
    for (const [selector, scrollTop] of positions) Object.assign(find(redrawn, selector) ?? {}, { scrollTop });
  };
}

export function createHandlebarsMixin({ globals }, { loadTemplates, renderTemplate }) {
  return (Base) =>
    class HandlebarsApplication extends Base {
      static PARTS = {};
      #descriptors = {};
      parts = {};

      _configureRenderParts() {
        return deepClone(this.constructor.PARTS);
      }
      _configureRenderOptions(options) {
        super._configureRenderOptions(options);
        this.#descriptors = this._configureRenderParts(options);
        options.parts ??= Object.keys(this.#descriptors);
      }
      async _preparePartContext(id, context) {
        context.partId = `${this.id}-${id}`;
        return context;
      }

      async _renderHTML(context, options) {
        const rendered = {};
        for (const id of options.parts) {
          const part = this.#descriptors[id];
          if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
          await loadTemplates(part.templates ?? []);
          const nodes = parseHTML(
            globals.document,
            await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
          );
          if (!part.root && nodes.children.length !== 1)
            throw new Error(`Template part "${id}" must render a single HTML element.`);
          rendered[id] = part.root ? nodes : nodes.firstElementChild;
          if (part.root) continue;
          rendered[id].dataset.applicationPart = id;
          rendered[id].classList.add(...(part.classes ?? []));
          if (part.id) rendered[id].id = `${this.id}-${part.id}`;
        }
        return rendered;
      }

      _replaceHTML(rendered, content, options) {
        for (const [id, fresh] of Object.entries(rendered)) {
          const { root, scrollable } = this.#descriptors[id];
          const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
          const keepers = prior ? [focusKeeper(prior), scrollKeeper(prior, scrollable)] : [];
          if (root) content.replaceChildren(...fresh.childNodes);
          else if (prior) prior.replaceWith(fresh);
          else content.append(fresh);
          this.parts[id] = root ? content : fresh;
          for (const restore of keepers) restore(this.parts[id]);
          this._attachPartListeners(id, this.parts[id], options);
        }
      }
      _attachPartListeners() {}
    };
}

/** How the stand-in's own applications and the models' sheets draw: from the string that `markup(context)` returns. */
export function drawFromMarkup(cls) {
  Object.assign(cls.prototype, {
    async _renderHTML(context, options) {
      return String(await this.markup(context, options));
    },
    _replaceHTML(markup, content) {
      const refocus = focusKeeper(content);
      content.innerHTML = markup;
      refocus(content);
    },
  });
  return cls;
}
