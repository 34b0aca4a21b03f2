import Compiler from "handlebars";
import { escapeHTML } from "../../stand-in/objects.js";

/** Compiled once for all clients. */
const compiled = new Map();

/** Core's own templates are not to be had. These stand for the ones that systems' windows have as parts. */
const CORE = {
  "templates/generic/tab-navigation.hbs": '<nav class="sheet-tabs tabs"></nav>',
  "templates/generic/form-footer.hbs": '<footer class="form-footer"></footer>',
};

/** `foundry.applications.fields`. */
function createInputs({ document }) {
  function element(tag, attributes, config = {}) {
    const made = Object.assign(document.createElement(tag), attributes);
    setInputAttributes(made, config);
    return made;
  }
  function setInputAttributes(input, { name, disabled, dataset, classes }) {
    if (name) input.setAttribute("name", name);
    if (classes) input.className = classes;
    input.toggleAttribute("disabled", Boolean(disabled));
    Object.assign(input.dataset, dataset);
  }
  const valued = (type) => (config) => {
    const input = element("input", { type }, config);
    input.setAttribute("value", config.value ?? "");
    return input;
  };
  return {
    setInputAttributes,
    createTextInput: valued("text"),
    createNumberInput: valued("number"),
    createSelectInput: valued("text"),
    createMultiSelectInput: () => element("span"),
    createCheckboxInput: (config) =>
      element("input", { type: "checkbox", defaultChecked: Boolean(config.value) }, config),
    createFormGroup({ label = "", input }) {
      const group = element("div", { className: "form-group", innerHTML: `<label>${escapeHTML(label)}</label>` });
      group.append(...(input.nodeType ? [input] : input));
      return group;
    },
  };
}

const asOption = (choice, value) => (typeof choice === "object" ? choice : { value, label: choice });

function moreHelpers({ Handlebars }, inputs) {
  const markup = (element) => new Handlebars.SafeString(element?.outerHTML ?? "");
  const { selectOptions, localize } = Handlebars.helpers;
  const formGroup = (field, { hash }) => markup(field?.toFormGroup({ label: hash.label }, hash));
  return {
    formGroup,
    formField: formGroup,
    formInput: (field, { hash }) => markup(field?.toInput(hash)),
    numberInput: (value, { hash }) => markup(inputs.createNumberInput({ ...hash, value })),
    editor: () => new Handlebars.SafeString('<div class="editor"></div>'),
    object: ({ hash }) => hash,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    localize: (key, options) => localize(key ?? "", options),
    selectOptions: (choices, options) =>
      selectOptions(Array.isArray(choices) ? choices.map(asOption) : (choices ?? {}), options),
    select(selected, options) {
      return options.fn(this).replace(new RegExp(` value=["']${RegExp.escape(String(selected))}["']`), "$& selected");
    },
  };
}

/** Lets the stand-in draw the system's templates, which are `{ path: text }`, with the helpers that they expect. */
export function installTemplates({ globals }, templates) {
  const { Handlebars, foundry } = globals;
  const { handlebars } = foundry.applications;

  const lazily = (text) => {
    let template;
    return (...args) => {
      if (!compiled.has(text))
        compiled.set(text, new Function(`return ${Compiler.precompile(text, { preventIndent: true })}`)());
      template ??= Handlebars.template({ ...compiled.get(text) });
      return template(...args);
    };
  };
  for (const [path, text] of Object.entries({ ...CORE, ...templates }))
    for (const address of [path, `/${path}`]) Handlebars.registerPartial(address, lazily(text));

  const { loadTemplates } = handlebars;
  handlebars.loadTemplates = (paths) => {
    for (const [id, path] of Array.isArray(paths) ? [] : Object.entries(paths))
      if (path in Handlebars.partials) Handlebars.registerPartial(id, Handlebars.partials[path]);
    return loadTemplates(paths);
  };
  foundry.applications.fields = createInputs(globals);
  Handlebars.registerHelper(moreHelpers(globals, foundry.applications.fields));
  handlebars.selectOptions = Handlebars.helpers.selectOptions;
}
