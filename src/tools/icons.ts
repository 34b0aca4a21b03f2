/** Generates the SVG icons of catalog items, hirelings and token statuses. */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { HIRELING_KINDS, HIRELINGS, hirelingIconPath } from "../rules/travel/hirelings";

const ICON_SET_FILE = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
const icons: Record<string, { body: string }> = JSON.parse(readFileSync(ICON_SET_FILE, "utf8")).icons;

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

/** The token pictures of hirelings, by path. */
export const hirelingIcons = (): Record<string, string> =>
  Object.fromEntries(HIRELING_KINDS.map((kind) => [hirelingIconPath(kind), itemIcon(HIRELINGS[kind].icon)]));

const STATUS_FOLDER = "styles/icons/status";
const BADGED_STATUSES = ["normal", "encumbered", "overloaded", "straining", "immobile", "collapsed", "spent"];

/** Strokes in a box of 14 by 22. Text would depend on the fonts of each player's machine. */
const NINE = "M14 7A7 7 0 0 1 0 7A7 7 0 0 1 14 7Q14 22 3 22";
const NUMERALS = [
  "M2 4L8 0V22",
  "M0 5C1-2 14-2 14 6C14 12 3 16 0 22H14",
  "M1 0H13L6 8C17 8 17 22 6 22Q2 22 0 19",
  "M11 22V0L-1 15H15",
  "M13 0H2L1 9C18 4 18 22 6 22Q2 22 0 20",
  "M0 15A7 7 0 0 1 14 15A7 7 0 0 1 0 15Q0 0 11 0",
  "M0 0H14L5 22",
  "M7 10A5 5 0 0 1 7 0A5 5 0 0 1 7 10A7 6 0 0 1 7 22A7 6 0 0 1 7 10",
  NINE,
  `${NINE}M20 11H32M26 5V17`,
];

function withBadge(icon: string, numeral: string): string {
  const [open, ...drawing] = icon.trim().split("\n").slice(0, -1);
  const left = numeral === NUMERALS.at(-1) ? 18 : 34;
  return `${open}
  <g transform="scale(.75)">${drawing.join("")}</g>
  <rect x="${left}" y="27" width="${63 - left}" height="36" rx="7" fill="#111" stroke="#fff" stroke-width="2"/>
  <path transform="translate(${left + 7.5} 34)" d="${numeral}" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>
</svg>
`;
}

/** The token icons by path, plus `<name>-<level>` with a badge for Fatigue 1 to 10. Level 10 reads "9+". */
export function statusIcons(): Record<string, string> {
  const read = (file: string): string => readFileSync(`${STATUS_FOLDER}/${file}`, "utf8");
  const drawn = readdirSync(STATUS_FOLDER).map((file) => [`${STATUS_FOLDER}/${file}`, read(file)]);
  const badged = BADGED_STATUSES.flatMap((name) => {
    const icon = read(name === "normal" ? "fatigue.svg" : `${name}.svg`);
    return NUMERALS.map((numeral, index) => [`${STATUS_FOLDER}/${name}-${index + 1}.svg`, withBadge(icon, numeral)]);
  });
  return Object.fromEntries([...drawn, ...badged]);
}
