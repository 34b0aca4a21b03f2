import { escapeHTML } from "./objects.js";

const LINK = /@(UUID|Actor|Item|Scene|JournalEntry|Compendium)\[([^\]]+)\](?:{([^}]+)})?|\[\[(.+?)\]\](?:{([^}]+)})?/g;
const TEXT_NODE = 3;

function textNodes(node) {
  return node.nodeType === TEXT_NODE ? [node] : [...node.childNodes].flatMap(textNodes);
}

/** `TextEditor.enrichHTML`. It works on text nodes, so escaping a name does not keep it from becoming a link. */
export function createEnricher({ globals }) {
  function link(_whole, kind, target, label, formula, rollLabel) {
    if (formula) return `<a class="inline-roll">${rollLabel ?? formula.replace(/^\/\w+\s*/, "")}</a>`;
    const uuid = kind === "UUID" ? target : `${kind}.${target}`;
    return `<a class="content-link" data-link data-uuid="${uuid}">${label ?? escapeHTML(globals.fromUuidSync(uuid)?.name ?? uuid)}</a>`;
  }

  return async function enrichHTML(html) {
    if (html === "") return html;
    const [whole, part] = [globals.document.createElement("template"), globals.document.createElement("template")];
    whole.innerHTML = html;
    for (const node of textNodes(whole.content).filter(({ textContent }) => textContent.search(LINK) >= 0)) {
      part.innerHTML = escapeHTML(node.textContent).replace(LINK, link);
      node.replaceWith(...part.content.childNodes);
    }
    return whole.innerHTML;
  };
}
