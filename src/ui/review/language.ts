/** The offer to read gear names in the GM's own language, which set-up and Review gear both make. */
import { t } from "../../foundry/text";
import { gearLanguageSetting, suggestedLanguage } from "../../service/settings/gear-language";
import { templatePath } from "../window";

export const LANGUAGE_PARTIAL = templatePath("parts/language");

export function languageOffered(): string | undefined {
  const language = suggestedLanguage();
  return language && t(`language.${language}`);
}

export const useLanguage = (): Promise<void> =>
  gearLanguageSetting.set(suggestedLanguage() ?? gearLanguageSetting.get());
