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

// biome-ignore lint/suspicious/noEmptyInterface: `npm run typecheck` fills it in, with each text's placeholders by key.
export interface Placeholders {}

/** The key of a text that has no placeholders. */
export type PlainKey = Exclude<TextKey, keyof Placeholders>;

/** What follows a key in a call: a value for each placeholder. Anything passes until `Placeholders` is filled in. */
export type TextArgs<Key extends TextKey> = [keyof Placeholders] extends [never]
  ? [data?: Phrase["data"]]
  : [Key] extends [PlainKey]
    ? []
    : [data: Readonly<Record<Placeholders[Extract<Key, keyof Placeholders>], PhraseValue>>];

export const phrase = <Key extends TextKey>(key: Key, ...[data]: TextArgs<Key>): Phrase =>
  data ? { key, data } : { key };

/** Words that are shown as they were typed, such as an item's name or a GM's own tier, or else a phrase to translate. */
export type Text = string | Phrase;
