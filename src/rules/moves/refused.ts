import { type Phrase, phrase, type TextKey } from "../phrase";

/** Ends the planning of a move that cannot be made. */
export class Refused extends Error {
  readonly reason: Phrase;

  constructor(key: TextKey, data?: Phrase["data"]) {
    super(key);
    this.reason = phrase(key, data);
  }
}
