import { mayObserve, nameOf } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { working } from "../../service/work";

export async function openLedger(actor: Actor.Implementation): Promise<void> {
  if (!mayObserve(actor)) throw new Refusal("refusal.observersOnly", { name: nameOf(actor) });
  await working(import("./window").then(({ Ledger }) => new Ledger(actor).open()));
}
