/** Foundry has no transactions. These writes are made one after another, and taken back if a later one fails. */
import { storedAt, storedText } from "../foundry/data";
import { removal } from "../foundry/generation";
import { messageOf, Refusal, requireOwner } from "../foundry/notify";
import { createIn, deleteIn, update, updateIn } from "../foundry/writes";
import { holding } from "./queue";
import { inTurn } from "./work";

/** New values by data path. `undefined` removes the key. */
export type Values = Readonly<Record<string, unknown>>;

export interface Edit {
  /** The actor itself, or one of its items. */
  readonly document: Actor.Implementation | Item.Implementation;
  readonly values: Values;
}

export interface Transaction {
  create(actor: Actor.Implementation, items: readonly object[]): Promise<void>;
  /** Edits to an actor's items go in one write. */
  edit(actor: Actor.Implementation, edits: readonly Edit[]): Promise<void>;
  delete(actor: Actor.Implementation, items: readonly Item.Implementation[]): Promise<void>;
}

const spelt = (values: Values): Values =>
  Object.assign({}, ...Object.entries(values).map(([path, to]) => (to === undefined ? removal(path) : { [path]: to })));

const storedValues = ({ document, values }: Edit): Edit => ({
  document,
  values: Object.fromEntries(Object.keys(values).map((path) => [path, storedAt(document, path)])),
});

/** Compared as text, since a host may store "3" for 3. */
const holds = ({ document, values }: Edit): boolean =>
  Object.entries(values).every(([path, value]) => storedText(document, path) === String(value ?? ""));

async function writeEdits(actor: Actor.Implementation, edits: readonly Edit[]): Promise<void> {
  const due = edits.filter((edit) => !holds(edit));
  const toItems = due.flatMap(({ document, values }) =>
    document === actor ? [] : { _id: document.id, ...spelt(values) },
  );
  const toActor = due.flatMap(({ document, values }) => (document === actor ? spelt(values) : []));
  if (toItems.length > 0) await updateIn(actor, "Item", toItems);
  if (toActor.length > 0) await update(actor, Object.assign({}, ...toActor));
}

/** A hook of the host or of another module can cancel a write without an error. */
function expect(landed: boolean, actor: Actor.Implementation): void {
  if (!landed) throw new Refusal("refusal.cancelled", { name: actor.name });
}

function undoableWith(undo: (() => Promise<unknown>)[]): Transaction {
  return {
    async create(actor, items) {
      if (items.length === 0) return;
      const ids = (await createIn(actor, "Item", items)).map(({ id }) => id);
      if (ids.length > 0) undo.push(() => deleteIn(actor, "Item", ids));
      expect(ids.length === items.length, actor);
    },

    async edit(actor, edits) {
      const before = edits.map(storedValues);
      undo.push(() => writeEdits(actor, before));
      await writeEdits(actor, edits);
      expect(edits.every(holds), actor);
    },

    async delete(actor, items) {
      if (items.length === 0) return;
      const sources = items.map((item) => item.toObject());
      const gone = () => sources.filter(({ _id }) => !actor.items.has(_id ?? ""));
      const ids = items.map(({ id }) => id ?? "");
      await deleteIn(actor, "Item", ids).catch((error) => {
        // Another tab may have made the same move. Taking back what this one added would then take back that too.
        if (gone().length > 0) undo.push(() => Promise.reject(error));
        throw error;
      });
      undo.push(() => createIn(actor, "Item", gone(), { keepId: true }));
      expect(gone().length === items.length, actor);
    },
  };
}

const oneAtATime = inTurn();

/**
 * Runs `work` for an owner of all these actors. Add before removing: undoing stops at a step that fails too, which
 * then leaves something doubled and nothing lost.
 */
export function transact(
  actors: readonly Actor.Implementation[],
  work: (transaction: Transaction) => Promise<void>,
): Promise<void> {
  async function run(): Promise<void> {
    for (const actor of actors) requireOwner(actor);
    const undo: (() => Promise<unknown>)[] = [];
    try {
      await work(undoableWith(undo));
    } catch (error) {
      for (const step of undo.toReversed()) {
        await step().catch(() => Promise.reject(new Refusal("refusal.notUndone", { fault: messageOf(error) })));
      }
      throw error;
    }
  }
  const keys = actors.map((actor) => (actor.token ?? actor).uuid);
  return oneAtATime(() => holding(keys, run));
}
