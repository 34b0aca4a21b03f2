import { onForeignHook } from "./hooks";
import { MODULE_ID } from "./module";

interface Babele {
  register(place: { module: string; lang: string; dir: string }): void;
}

/** Those of `packs/translations`. */
const LANGUAGES = ["de", "es", "fr", "it", "pl", "pt-BR"];

/** Tells the Babele module, if it is active, where the catalog's translated names are. */
export function offerCatalogNames(): void {
  onForeignHook("babele.init", (babele: Babele) => {
    for (const lang of LANGUAGES) babele.register({ module: MODULE_ID, lang, dir: `babele/${lang}` });
  });
}
