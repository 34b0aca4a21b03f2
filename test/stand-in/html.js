/** The nodes of some markup, inert until they are put on a page. */
export function parseHTML(document, html) {
  const template = document.createElement("template");
  template.innerHTML = String(html);
  return template.content;
}

export const parseElement = (document, html) => document.adoptNode(parseHTML(document, html).firstElementChild);

/** Like `foundry.utils.cleanHTML`, this takes out scripts and keeps other tags. */
export function cleanHTML(document, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (element.localName === "script") element.remove();
    for (const name of element.getAttributeNames()) if (name.startsWith("on")) element.removeAttribute(name);
  }
  return template.innerHTML;
}
