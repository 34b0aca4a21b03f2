import type { Language } from "./language";

/** English is in the main script. Each of these is a file of its own, which only the worlds that use it download. */
export const OTHER_LANGUAGES = {
  de: () => import("./de"),
  fr: () => import("./fr"),
  es: () => import("./es"),
  it: () => import("./it"),
  pt: () => import("./pt"),
  pl: () => import("./pl"),
} satisfies Record<string, () => Promise<{ default: Language }>>;

export type OtherLanguage = keyof typeof OTHER_LANGUAGES;

export const isOtherLanguage = (id: string): id is OtherLanguage => Object.hasOwn(OTHER_LANGUAGES, id);
