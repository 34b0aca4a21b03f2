import { escapeHTML } from "../objects.js";

function createHelpers({ Handlebars, game }) {
  const withoutOptions =
    (helper) =>
    (...args) =>
      helper(args.slice(0, -1));

  function selectOptions(choices, { hash }) {
    const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
    const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
    const options = Object.entries(choices).map(([key, choice]) =>
      typeof choice === "object" ? [choice[valueAttr] ?? key, choice[labelAttr]] : [key, choice],
    );
    const markup = [...(typeof blank === "string" ? [["", blank]] : []), ...options].map(([value, label]) => {
      const text = escapeHTML(localize ? game.i18n.localize(label) : label);
      return `<option value="${escapeHTML(value)}"${chosen.includes(String(value)) ? " selected" : ""}>${text}</option>`;
    });
    return new Handlebars.SafeString(markup.join(""));
  }

  function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    return Number(value).toLocaleString(game.i18n.lang, { ...digits, signDisplay: sign ? "always" : "auto" });
  }

  return {
    localize: (key, { hash }) =>
      Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key)),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    concat: withoutOptions((values) => new Handlebars.SafeString(values.join(""))),
    ifThen: (test, yes, no) => (test ? yes : no),
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    not: (value) => !value,
    and: withoutOptions((values) => values.every(Boolean)),
    or: withoutOptions((values) => values.some(Boolean)),
    numberFormat,
    selectOptions,
  };
}

const TEMPLATE_ACCESS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

/** `foundry.applications.handlebars`. A loaded template is also a partial, under its path or the id given. */
export function createHandlebars({ globals, module }) {
  const { Handlebars } = globals;
  Handlebars.registerHelper(createHelpers(globals));

  async function getTemplate(path, id = path) {
    if (!(id in Handlebars.partials)) {
      Handlebars.registerPartial(id, Handlebars.compile(await module.readFile(path), { preventIndent: true }));
    }
    return Handlebars.partials[id];
  }

  return {
    getTemplate,
    loadTemplates: (paths) =>
      Promise.all(
        Array.isArray(paths)
          ? paths.map((path) => getTemplate(path))
          : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
      ),
    renderTemplate: async (path, data = {}) => (await getTemplate(path))(data, TEMPLATE_ACCESS),
  };
}
