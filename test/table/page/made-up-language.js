const PLAIN = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED = "àƀçđèƒĝĥìĵķłɱñòƥɋřšŧùʋŵẋýž";

function letter(plain) {
  const accented = ACCENTED[PLAIN.indexOf(plain.toLowerCase())];
  const first = plain < "a" ? accented.toUpperCase() : accented;
  return /[aeiou]/i.test(plain) ? first + accented : first;
}

const sentence = (text) => `«${text.replace(/\{[^}]+\}|[a-z]/gi, (found) => (found[1] ? found : letter(found)))}»`;

const translated = (strings) =>
  typeof strings === "string"
    ? sentence(strings)
    : Object.fromEntries(Object.entries(strings).map(([key, value]) => [key, translated(value)]));

/**
 * The module in a language that has no plain letter, doubles every vowel, and writes numbers and lists as German does.
 * Each string stands between « and », which shows where two are glued together.
 */
export const inMadeUpLanguage = (module) => ({ ...module, lang: "de", strings: translated(module.strings) });
