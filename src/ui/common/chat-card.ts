/** Chat makes rolls and links out of plain text, but only within one text node, so a name is cut into several. */
export const escapeEnrichers = (text: string): string =>
  foundry.utils.escapeHTML(text).replace(/[[:.]/g, "<span></span>$&");
