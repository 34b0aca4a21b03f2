/** The nodes of some markup, inert until they are put on a page. */
export function parseHTML(document, html) {
  const template = document.createElement("template");
  template.innerHTML = String(html);
  return template.content;
}

export const parseElement = (document, html) => document.adoptNode(parseHTML(document, html).firstElementChild);

const words = (text) => text.split(/\s+/);

// The parts of CONST.ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES that the module or a model could want.
const TAGS =
  words(`header section article aside nav footer div h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
  code pre a label abbr small kbd sub sup strong em b i u s del ol ul li dl dd dt menu table thead tbody tfoot tr th td
  caption form input select option optgroup button datalist fieldset legend meter progress textarea output img`);
const ON_ANY_TAG =
  /^(data-.*|aria-.*|class|id|title|style|draggable|tabindex|hidden|inert|role|lang|autofocus|spellcheck)$/;
const ON_TAG = {
  a: "href name target rel",
  button: "disabled name type value",
  details: "open",
  fieldset: "disabled",
  img: "height src width alt",
  input: "checked disabled name value placeholder type list max min readonly size step required",
  label: "for",
  meter: "value min max low high optimum",
  optgroup: "disabled label",
  option: "disabled selected label value",
  output: "for form name",
  progress: "max value",
  select: "name disabled multiple size required",
  td: "colspan rowspan",
  textarea: "rows cols disabled name readonly required",
  th: "colspan rowspan scope",
};

/** Every tab cleans each new chat message, one after another. */
let lastCleaned = {};

/** Like `foundry.utils.cleanHTML`, this keeps only the listed tags and attributes: no `svg`, no `inputmode`. */
export function cleanHTML(document, html) {
  if (lastCleaned.html === html) return lastCleaned.clean;
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (!TAGS.includes(element.localName)) element.remove();
    const own = words(ON_TAG[element.localName] ?? "");
    for (const name of element.getAttributeNames()) {
      if (!ON_ANY_TAG.test(name) && !own.includes(name)) element.removeAttribute(name);
    }
  }
  lastCleaned = { html, clean: template.innerHTML };
  return lastCleaned.clean;
}
