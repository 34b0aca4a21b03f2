import type english from "../../lang/en.json";
import type { Fraction } from "./exact";

/** A string, or its plural forms. */
type Leaf = string | { one: string; other: string };

type Leaves<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends Leaf ? Key : `${Key}.${Leaves<Tree[Key]>}`;
}[keyof Tree & string];

/** A key of `lang/en.json`, without its `BURTHEN.` prefix. */
export type TextKey = Leaves<typeof english.BURTHEN>;

/** The last parts of the keys that begin with `Prefix`. */
export type KeysUnder<Prefix extends string, Key = TextKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

/** What fills a gap in a string. A number, a fraction or a list is written as the user's language writes it. */
export type PhraseValue = string | number | Fraction | Phrase | readonly PhraseValue[];

/** Something to say, before it is put into the user's language. */
export interface Phrase {
  readonly key: TextKey;
  readonly data?: Readonly<Record<string, PhraseValue>>;
}

export const phrase = (key: TextKey, data?: Phrase["data"]): Phrase => (data ? { key, data } : { key });

/** Words that are shown as they were typed, such as an item's name or a GM's own tier, or else a phrase to translate. */
export type Text = string | Phrase;
