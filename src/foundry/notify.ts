import type { Phrase, TextKey } from "../rules/phrase";
import { t } from "./text";

/** Something that a user asked for and cannot have. Its message says why, in their language. */
export class Refusal extends Error {
  constructor(key: TextKey, data?: Phrase["data"]) {
    super(t(key, data));
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Notifications are markup, and these texts hold names. */
export function notify(type: "info" | "warn" | "error", text: string, permanent = false): void {
  ui.notifications[type](foundry.utils.escapeHTML(text), { permanent });
}

/** For a click: what goes wrong becomes a notification. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) console.warn(error);
    notify(error instanceof Refusal ? "warn" : "error", messageOf(error));
  }
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("refusal.gmOnly");
}

export function requireOwner(actor: Actor.Implementation): void {
  if (!actor.isOwner) throw new Refusal("refusal.ownerOnly", { name: actor.name });
}
