import { nameOf } from "../../foundry/actors";
import { messageOf, notify } from "../../foundry/notify";
import { t } from "../../foundry/text";

const told = new Set<string>();

/** Tells the user what is wrong with an actor, once for as long as the page is open. */
export function report(actor: Actor.Implementation, fault: unknown): void {
  const text = t("report.actor", { name: nameOf(actor), fault: messageOf(fault) });
  if (told.has(text)) return;
  told.add(text);
  if (fault instanceof Error) console.warn(fault);
  notify("error", text);
}
