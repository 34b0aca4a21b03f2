// What a player would find wrong with one of our parts of a sheet. The first two functions run in the page.

/** Scrolls to the part as a player could, and gives its faults of layout and each of its texts. */
function measure(part) {
  const faults = [];
  if (!part.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    return { faults: ["It is not shown."], texts: [] };

  const ancestors = [];
  for (let parent = part.parentElement; parent !== document.body; parent = parent.parentElement) ancestors.push(parent);
  part.scrollIntoView({ block: "nearest", behavior: "instant" });
  for (const parent of ancestors) {
    parent.scrollLeft = 0;
    if (getComputedStyle(parent).overflowY === "hidden") parent.scrollTop = 0;
  }

  const texts = [];
  function note(text, holder, box, { color, fontSize, backgroundColor }, isTag = false) {
    const { x, y, width, height } = box;
    const behind = isTag ? backgroundColor : null;
    texts.push({ text, x, y, width, height, color, behind });
    if (Number.parseFloat(fontSize) < 11) faults.push(`“${text}” is ${fontSize} high.`);
    const ends = [x + 2, x + width - 2].map((at) => document.elementFromPoint(at, y + height / 2));
    const isOwn = (hit) => part.contains(hit) || (isTag && hit?.contains(part));
    if (width < 4 || !ends.every(isOwn)) faults.push(`“${text}” is cut off or covered.`);
    if (isTag && holder.clientWidth && holder.clientWidth < width) faults.push(`“${text}” is wider than its place.`);
  }

  if (part.dataset.burthenSetDown) {
    const style = getComputedStyle(part, "::before");
    const [{ x, y, height }] = part.getClientRects();
    const width = style.content.includes(part.dataset.burthenSetDown) ? Number.parseFloat(style.width) : 0;
    note(part.dataset.burthenSetDown, part, { x, y, width, height }, style, true);
    return { faults, texts };
  }

  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const range = document.createRange();
    range.selectNode(node);
    for (const box of node.data.trim() && !node.parentElement.closest("select") ? range.getClientRects() : [])
      note(node.data.trim(), node.parentElement, box, getComputedStyle(node.parentElement));
  }
  for (const field of part.querySelectorAll("label:not([hidden]) > :is(select, [type=text])"))
    note(`the field ${field.dataset.override}`, field, field.getBoundingClientRect(), getComputedStyle(field));

  const overlap = (a, b) =>
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 && Math.abs(a.y - b.y) < a.height / 2;
  for (const [at, one] of texts.entries())
    if (texts.slice(at + 1).some((other) => overlap(one, other))) faults.push(`“${one.text}” runs into another text.`);

  const { left, right, top, bottom } = part.getBoundingClientRect();
  const edges = [
    [left + 3, (top + bottom) / 2],
    [right - 3, (top + bottom) / 2],
    [(left + right) / 2, top + 2],
    [(left + right) / 2, bottom - 2],
  ];
  if (!edges.every(([x, y]) => part.contains(document.elementFromPoint(x, y)))) faults.push("An edge is cut off.");
  if (right - left < 200) faults.push(`It is only ${Math.round(right - left)}px wide.`);
  return { faults, texts };
}

/** Sheets have pictures for backgrounds, so each text is compared with a screenshot of what is behind it. */
async function contrasts({ texts, picture, clip }) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
  await image.decode();
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  pixel.imageSmoothingQuality = "high";
  function luminanceAfter(color) {
    pixel.fillStyle = color;
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map((value) =>
      value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  return texts.map(({ text, x, y, width, height, color, behind }) => {
    pixel.drawImage(image, x - clip.x, y - clip.y, width, height, 0, 0, 1, 1);
    const [back, front] = [luminanceAfter(behind ?? "transparent"), luminanceAfter(color)];
    return { text, ratio: Math.max(back / front, front / back) };
  });
}

/** WCAG's level AA. */
const LEAST_CONTRAST = 4.5;

export async function faultsOf(part) {
  const page = part.page();
  const { faults, texts } = await part.evaluate(measure);
  if (faults.length > 0) return [...new Set(faults)];
  if (texts.length === 0) return ["It has no text."];
  const clip = await part.boundingBox();
  const picture = await page.screenshot({ clip, style: "* { -webkit-text-fill-color: transparent !important }" });
  const found = await page.evaluate(contrasts, { texts, picture: picture.toString("base64"), clip });
  return found
    .filter(({ ratio }) => ratio < LEAST_CONTRAST)
    .map(({ text, ratio }) => `“${text}” has a contrast of ${ratio.toFixed(1)}.`);
}
