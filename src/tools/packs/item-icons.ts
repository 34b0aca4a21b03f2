import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const SET = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
const icons: Record<string, { body: string }> = JSON.parse(readFileSync(SET, "utf8")).icons;

export const hasIcon = (name: string): boolean => Object.hasOwn(icons, name);

export const iconPath = (entryId: string): string => `styles/icons/items/${entryId}.svg`;

export const iconUrl = (entryId: string): string => `modules/burthen/${iconPath(entryId)}`;

/** The drawing on a dark tile of its own, so that it reads on light sheets and on dark ones. */
export function itemIcon(name: string): string {
  const drawing = icons[name]?.body.replaceAll("currentColor", "#f4ead2");
  return `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 512 512">
  <rect width="512" height="512" rx="48" fill="#3b342c"/>
  <g transform="translate(32 32) scale(.875)">${drawing}</g>
</svg>
`;
}
