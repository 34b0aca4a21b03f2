/** Makes what is on the page like a fresh drawing. What has not changed is left, so it is not laid out and painted again. */

/** Elements with an id are never turned into one another, so the focus cannot pass to another thing unnoticed. */
const isSame = (shown: Node, fresh: Node): shown is Element =>
  shown.nodeType === shown.ELEMENT_NODE &&
  shown.nodeName === fresh.nodeName &&
  (shown as Element).id === (fresh as Element).id;

function patchAttributes(shown: Element, fresh: Element): void {
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
}

function patchChildren(shown: Element, fresh: Element): void {
  const [olds, news] = [[...shown.childNodes], [...fresh.childNodes]];
  // Matched from the end first, so that one thing more or less does not make all that follow it differ.
  let end: ChildNode | null = null;
  while (news.length > 0 && olds.at(-1)?.isEqualNode(news.at(-1) ?? null)) {
    end = olds.pop() ?? null;
    news.pop();
  }
  for (const [at, node] of news.entries()) {
    const old = olds[at];
    if (!old) shown.insertBefore(node, end);
    else if (old.isEqualNode(node)) continue;
    else if (!isSame(old, node)) old.replaceWith(node);
    else {
      patchAttributes(old, node as Element);
      patchChildren(old, node as Element);
    }
  }
  for (const old of olds.slice(news.length)) old.remove();
}

/** The focus follows its element's id, as it does when Foundry draws. */
export function patch(shown: Element, fresh: Element): void {
  const page = shown.ownerDocument;
  const focused = page.activeElement;
  const id = shown.contains(focused) && focused?.id;
  patchChildren(shown, fresh);
  if (id && !focused.isConnected) page.getElementById(id)?.focus();
}
