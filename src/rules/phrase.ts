import type english from "../../lang/en.json";

type Leaves<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Leaves<Tree[Key]>}`;
}[keyof Tree & string];

/** A key of `lang/en.json`, without its `BURTHEN.` prefix. */
export type TextKey = Leaves<typeof english.BURTHEN>;

/** Something to say, before it is put into the user's language. */
export interface Phrase {
  readonly key: TextKey;
  readonly data?: Readonly<Record<string, string | number | Phrase>>;
}

export const phrase = (key: TextKey, data?: Phrase["data"]): Phrase => (data ? { key, data } : { key });
