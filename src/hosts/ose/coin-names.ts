const PURSE = ["cp", "sp", "ep", "gp", "pp"];
const PACK = [
  "[00.01] copper (cp)",
  "[00.10] silver (sp)",
  "[00.50] electrum (ep)",
  "[01.00] gold (gp)",
  "[10.00] platinum (pp)",
];
const GOLD = [
  "gm",
  "mo",
  "po",
  "sz",
  "gold pieces",
  "goldmünzen",
  "guldmynt",
  "monedas de oro",
  "monete d'oro",
  "peças de ouro",
  "peces d'or",
  "sztuki złota",
  "золотые части",
  "금화",
  "金币",
];
const NAMES = new Set([...PURSE, ...PACK, ...GOLD]);

/** Not OSE's `isCoinsOrGems`: that knows gold only in each user's own language, so two clients could disagree. */
export function isCoinName(name: string): boolean {
  const lower = name.toLowerCase();
  return NAMES.has(lower) || lower.endsWith(" coins");
}
