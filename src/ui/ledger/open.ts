import { Refusal } from "../../foundry/notify";
import { trackPending } from "../../service/base/pending";
import { mayObserve, nameOf } from "../../service/rating/secrets";

export async function openLedger(actor: Actor.Implementation): Promise<void> {
  if (!mayObserve(actor)) throw new Refusal("refusal.observersOnly", { name: nameOf(actor) });
  await trackPending(import(".").then(({ Ledger }) => new Ledger(actor).open()));
}
