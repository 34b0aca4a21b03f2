/** All that differs between Foundry 13 and 14. The type package describes 13, hence the casts. */

export type ChangeType = "custom" | "multiply" | "add" | "subtract" | "downgrade" | "upgrade" | "override";

/** One change of an Active Effect, the same on both generations. */
export interface Change {
  readonly key: string;
  readonly type: ChangeType;
  readonly value: string;
  readonly priority: number;
}

interface StoredChange {
  key: string;
  mode?: number;
  type?: ChangeType;
  value: unknown;
  priority?: number | null;
}

/** In the order of 13's numeric modes. */
const MODES: readonly ChangeType[] = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const SHOW_ICON = { never: 0, always: 2 };

const is14 = (): boolean => game.release.generation >= 14;

export function changesOf(effect: ActiveEffect.Implementation): Change[] {
  const source = effect._source as { changes?: StoredChange[]; system?: { changes?: StoredChange[] } };
  return ((is14() ? source.system?.changes : source.changes) ?? []).map(({ key, mode, type, value, priority }) => {
    const operation = type ?? MODES[mode ?? 2] ?? "custom";
    const defaultPriority = 10 * MODES.indexOf(operation === "subtract" ? "add" : operation);
    // 14 may hand back "-5" as a number.
    return { key, type: operation, value: String(value), priority: priority ?? defaultPriority };
  });
}

/** The fields of an effect that hold its changes and decide whether its icon shows. 13 shows any with a status. */
export function effectFields(changes: readonly Change[], shown: boolean): object {
  if (!is14()) return { changes: changes.map(({ type, ...change }) => ({ ...change, mode: MODES.indexOf(type) })) };
  return {
    system: { changes: changes.map((change) => ({ ...change, phase: "initial" })) },
    showIcon: shown ? SHOW_ICON.always : SHOW_ICON.never,
  };
}

export function showsIcon(effect: ActiveEffect.Implementation): boolean {
  const { showIcon, statuses } = effect._source as { showIcon?: number; statuses: string[] };
  return is14() ? showIcon === SHOW_ICON.always : statuses.length > 0;
}

/** Lets each phase of effects apply to the actor once more. 13 keeps no record of phases. */
export function clearAppliedEffects(actor: Actor.Implementation): void {
  if (is14()) (actor as unknown as { _clearData?(): void })._clearData?.();
}

/** The part of an update that removes the key at `path`. */
export function keyDeletion(path: string): Record<string, unknown> {
  if (!is14()) return { [path.replace(/[^.]+$/, "-=$&")]: null };
  const { operators } = foundry.data as unknown as { operators: { ForcedDeletion: new () => object } };
  return { [path]: new operators.ForcedDeletion() };
}

export interface Status {
  readonly id: string;
  /** dnd5e 6 takes two missing ids for the same status. */
  readonly _id: string;
  readonly name: string;
  readonly img: string;
  readonly hud: boolean;
}

/** Call in `setup`: dnd5e rebuilds the list before that. */
export function registerStatus(status: Status): void {
  const present = Object.values(CONFIG.statusEffects).find(({ id }) => id === status.id);
  // Changed in place, since 14 can draw no scene once an id is in the list twice.
  if (present) Object.assign(present, status);
  else if (is14()) Object.assign(CONFIG.statusEffects, { [status.id]: status });
  else CONFIG.statusEffects.push(status);
}

export type AnyWindow = foundry.applications.api.ApplicationV2.Any;

interface DetachableWindow {
  readonly parent: DetachableWindow | null;
  renderChild(child: AnyWindow): Promise<unknown>;
}

/** Opens `app` in the browser window of `opener`, if 14 has detached that. It then closes with it too. */
export function renderBeside(app: AnyWindow, opener: AnyWindow | undefined): Promise<unknown> {
  if (!is14() || !opener || opener.element.ownerDocument === document) return app.render({ force: true });
  const detached = opener as unknown as DetachableWindow;
  return (detached.parent ?? detached).renderChild(app);
}

/** On 13 no window is detached, so there is nothing to lack. */
export const canRenderBeside = (): boolean =>
  !is14() || "renderChild" in foundry.applications.api.ApplicationV2.prototype;
