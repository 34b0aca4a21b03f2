import { Refusal } from "../../foundry/notify";
import { listening } from "../../foundry/overhearing";
import { settled } from "../base/pending";
import { isWriterFor } from "../sync/writer";

const PATIENCE_SECONDS = 10;

const HOOKS = ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect", "updateCombatant", "deleteItem"];

/** Gives up on a task that never ends, such as a roll for which another module has opened a dialog. */
export function inTime<Result>(task: Promise<Result>, key: "check.noAnswer" | "check.tooSlow"): Promise<Result> {
  const refusal = () => new Refusal(key, { user: game.users.activeGM?.name ?? "", seconds: PATIENCE_SECONDS });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(refusal()), PATIENCE_SECONDS * 1000);
    task.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Waits for a write that this check does not make itself. */
export async function until(isSo: () => boolean, key: Parameters<typeof inTime>[1]): Promise<void> {
  if (isSo()) return;
  let look = (): void => {};
  const seen = new Promise<void>((resolve) => {
    look = () => void (isSo() && resolve());
  });
  await listening(Object.fromEntries(HOOKS.map((hook) => [hook, look])), () => inTime(seen, key));
}

/** Waits for the service to write to the actor, which another GM's Foundry may be doing. */
export async function written(actor: Actor.Implementation, isSo: () => boolean): Promise<void> {
  await settled();
  if (isWriterFor(actor) && !isSo()) throw new Refusal("check.noEffect");
  await until(isSo, "check.noAnswer");
}
