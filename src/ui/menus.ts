import { type Menu, registerMenu } from "../foundry/settings";

/** The buttons in Configure Settings, in order. `when` leaves one out of worlds that have no use for it. */
const MENUS: Readonly<Record<string, Menu & { when?(): boolean }>> = {};

export function registerMenus(): void {
  for (const [key, menu] of Object.entries(MENUS)) if (menu.when?.() ?? true) registerMenu(key, menu);
}
