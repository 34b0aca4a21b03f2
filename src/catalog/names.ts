import { ENGLISH } from "./grammar";
import { type Label, readLabel } from "./label";
import { fold } from "./words";

/** A label's words in speaking order, run together: "Sword, Short" and "Shortsword" give the same. */
export function spoken({ grammar, noun, qualifiers, asides }: Label): string {
  const parts = [noun, ...qualifiers, ...asides];
  return grammar.key((grammar.language.nounComes === "last" ? parts.reverse() : parts).flat());
}

/** The keys under which a name may be listed, from the most exact to the one without measure or bonus. */
export function nameKeys(text: string, grammar = ENGLISH): [string, ...string[]] {
  const label = readLabel(text, grammar);
  // A name of nothing but signs or a number is still a name.
  const said = spoken(label) || fold(text);
  const measure = label.feet ?? label.days ?? label.pints;
  const measured = measure === null ? said : `${said} ${measure}`;
  return [measured + label.bonus, measured, said + label.bonus, said];
}

/** Two names with the same key are the same name: case, spaces, accents, plurals, spelling and counts aside. */
export const nameKey = (text: string): string => nameKeys(text)[0];
