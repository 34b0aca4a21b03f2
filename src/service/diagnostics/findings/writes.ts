/** What becomes of a write that is needless, or comes too late. */
import { valueAt } from "../../../foundry/data";
import { fires, isRefused } from "../../../foundry/overhearing";
import { amend, createIn, deleteIn, update } from "../../../foundry/writes";
import { giveSample, ROPE } from "../sample-gear";
import { type Probe, SCRIBBLE, scribbleOn } from "./probe";

const updates = (item: Item.Implementation, write: () => Promise<unknown>): Promise<boolean> =>
  fires("updateItem", (other: object) => other === item, write);

export const WRITE_PROBES = {
  async inheritedIdIsTaken(character, { actor }) {
    const rope = await giveSample(character.actor, ROPE);
    return isRefused(() => createIn(actor, "Item", [rope.toObject()], { keepId: true }));
  },

  async deletingTwiceFails({ actor }) {
    const { id } = await giveSample(actor, ROPE);
    const deletion = () => deleteIn(actor, "Item", [id ?? ""]);
    await deletion();
    return isRefused(deletion);
  },

  /** The server may say nothing of it. But one that is not sent ends before a real one that was started first. */
  async unchangedUpdateIsSent({ actor, ballast }) {
    const real = scribbleOn(actor).then(() => true);
    const unchanged = update(ballast, { name: ballast._source.name }).then(() => false);
    let waited = false;
    const told = await updates(ballast, async () => {
      waited = await Promise.race([real, unchanged]);
      await Promise.all([real, unchanged]);
    });
    return told || waited;
  },

  /** Only this client's copy is altered, so that the update differs from it and not from the server's. */
  async serverDropsUnchanged({ ballast }) {
    await scribbleOn(ballast, "saved");
    amend(ballast, { [SCRIBBLE]: "unsaved" });
    return !(await updates(ballast, () => scribbleOn(ballast, "saved")));
  },

  preUpdateSeesDiff: ({ ballast }) =>
    fires(
      "preUpdateItem",
      (item: object, changes: object) => item === ballast && valueAt(changes, "name") === undefined,
      () => update(ballast, { name: ballast._source.name, [SCRIBBLE]: foundry.utils.randomID() }),
    ),
} satisfies Record<string, Probe>;
