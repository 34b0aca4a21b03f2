import { flagPath } from "../../../foundry/data";
import { update } from "../../../foundry/writes";
import type { TestCharacter } from "../test-character";
import type { TestToken } from "../tokens";

/** Answers one question about Foundry. Where it cannot, it throws the reason. */
export type Probe = (character: TestCharacter, token: TestToken) => boolean | Promise<boolean>;

/** A flag that means nothing, for a write that changes nothing else. */
export const SCRIBBLE = flagPath("scribble");

export const scribbleOn = (
  document: foundry.abstract.Document.Any,
  text = foundry.utils.randomID(),
): Promise<unknown> => update(document, { [SCRIBBLE]: text });
