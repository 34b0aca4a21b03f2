/** Foundry has no transactions. These writes are made one after another, and taken back if a later one fails. */
import { storedAt, storedText } from "../../foundry/data";
import { removal } from "../../foundry/generation";
import { onDocuments } from "../../foundry/hooks";
import { messageOf, Refusal, requireOwner } from "../../foundry/notify";
import { createIn, deleteIn, marked, markOf, update, updateIn } from "../../foundry/writes";
import { holding } from "../sync/queue";
import { inTurn } from "../work";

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

const fieldsOf = ({ document, values }: Edit): Edit[] =>
  Object.entries(values).map(([path, value]) => ({ document, values: { [path]: value } }));

const MOVE = marked({ move: true });

/** The actors on which another tab has moved gear since this tab's move began. */
const crossed = new Set<Actor.Implementation | null>();

/** Two tabs that make the same move write the same values, so only its mark tells the other's write from our own. */
export function watchMoves(): void {
  function note(actor: Actor.Implementation | null, options: unknown): void {
    const mark = markOf<{ move: true }>(options);
    if (mark?.move && !mark.thisTab) crossed.add(actor);
  }
  onDocuments<Actor.Implementation>("Actor", (actor, { options }) => note(actor, options));
  onDocuments<Item.Implementation>("Item", ({ actor }, { options }) => note(actor, options));
}

function requireUntouched(untouched: boolean, { name }: Actor.Implementation): void {
  if (!untouched) throw new Refusal("refusal.stale", { name });
}

async function writeEdits(actor: Actor.Implementation, edits: readonly Edit[]): Promise<void> {
  const due = edits.filter((edit) => !holds(edit));
  const toItems = due.flatMap(({ document, values }) =>
    document === actor ? [] : { _id: document.id, ...spelt(values) },
  );
  const toActor = due.flatMap(({ document, values }) => (document === actor ? spelt(values) : []));
  if (toItems.length > 0) await updateIn(actor, "Item", toItems, { ...MOVE });
  if (toActor.length > 0) await update(actor, Object.assign({}, ...toActor), { ...MOVE });
}

/** A hook of the host or of another module can cancel a write without an error. */
function expect(landed: boolean, actor: Actor.Implementation): void {
  if (!landed) throw new Refusal("refusal.cancelled", { name: actor.name });
}

function undoableWith(undo: (() => Promise<unknown>)[]): Transaction {
  return {
    async create(actor, items) {
      if (items.length === 0) return;
      const ids = (await createIn(actor, "Item", items, { ...MOVE })).map(({ id }) => id);
      const stored = () => JSON.stringify(ids.map((id) => actor.items.get(id)?._source.system));
      const made = stored();
      undo.push(async () => {
        requireUntouched(stored() === made, actor);
        if (ids.length > 0) await deleteIn(actor, "Item", ids, { ...MOVE });
      });
      expect(ids.length === items.length, actor);
    },

    async edit(actor, edits) {
      const due = edits.flatMap(fieldsOf).filter((field) => !holds(field));
      const fields = due.map((field) => ({ field, before: storedValues(field) }));
      await writeEdits(actor, edits).finally(() => {
        const landed = fields.filter(({ field }) => holds(field));
        undo.push(async () => {
          requireUntouched(
            landed.every(({ field }) => holds(field)),
            actor,
          );
          const documents = new Map<Edit["document"], Values>();
          for (const { before } of landed)
            documents.set(before.document, { ...documents.get(before.document), ...before.values });
          await writeEdits(
            actor,
            [...documents].map(([document, values]) => ({ document, values })),
          );
        });
      });
      expect(edits.every(holds), actor);
    },

    async delete(actor, items) {
      if (items.length === 0) return;
      const sources = items.map((item) => item.toObject());
      const gone = () => sources.filter(({ _id }) => !actor.items.has(_id ?? ""));
      const ids = items.map(({ id }) => id ?? "");
      await deleteIn(actor, "Item", ids, { ...MOVE }).catch((error) => {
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
 * Runs `work` for an owner of all these actors. Add before removing: undoing stops at a step that fails too, or at
 * anything that somebody else has written, which then leaves something doubled and nothing lost.
 */
export function transact(
  actors: readonly Actor.Implementation[],
  work: (transaction: Transaction) => Promise<void>,
): Promise<void> {
  async function run(): Promise<void> {
    for (const actor of actors) requireOwner(actor);
    crossed.clear();
    const undo: (() => Promise<unknown>)[] = [];
    try {
      await work(undoableWith(undo));
    } catch (error) {
      for (const step of undo.toReversed()) {
        const notUndone = new Refusal("refusal.notUndone", { fault: messageOf(error) });
        if (actors.some((actor) => crossed.has(actor))) throw notUndone;
        await step().catch(() => Promise.reject(notUndone));
      }
      throw error;
    }
  }
  const keys = actors.map((actor) => (actor.token ?? actor).uuid);
  return oneAtATime(() => holding(keys, run));
}
