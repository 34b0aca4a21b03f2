import { t } from "../foundry/text";
import { KIND_IDS, type Kind } from "../rules/gear/kinds";

/** Every kind, for a drop-down list, in the alphabetical order of the user's language. */
export const kindChoices = (): { value: Kind; label: string }[] =>
  KIND_IDS.map((value) => ({ value, label: t(`kind.${value}`) })).sort((a, b) =>
    a.label.localeCompare(b.label, game.i18n.lang),
  );
