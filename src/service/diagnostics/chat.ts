/** Keeps what the game system says about the temporary character out of the chat. */
import { flagsOf } from "../../foundry/data";
import { listening, replacing } from "../../foundry/overhearing";
import { t } from "../../foundry/text";
import { inTime } from "./waiting";

let onCard: (() => void) | null = null;

function mayPost({ _source }: ChatMessage.Implementation): boolean {
  const { card, trial } = flagsOf(_source);
  if (card || trial) return true;
  onCard?.();
  return !onCard && !JSON.stringify(_source).includes(t("check.character"));
}

export const keepingOutOfChat = <Result>(task: () => Promise<Result>): Promise<Result> =>
  listening({ preCreateChatMessage: mayPost }, task);

/** For a roll that posts a card, perhaps after it has returned. Dice So Nice would show its dice to everybody. */
export async function unposted<Result>(roll: () => Promise<Result>): Promise<Result> {
  const card = new Promise<void>((resolve) => {
    onCard = resolve;
  });
  try {
    const [result] = await replacing(game, "dice3d", undefined, () =>
      inTime(Promise.all([roll(), card]), "check.tooSlow"),
    );
    return result;
  } finally {
    onCard = null;
  }
}
