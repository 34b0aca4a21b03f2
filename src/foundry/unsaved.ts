/** Documents that exist only in this client's memory. They fire no hook, and nobody else hears of them. */

/** Fantastic Depths prepares nothing for an actor with no id, and a real actor's id would let a write reach that one. */
const ID = "burthenUnsaved00";

/** Prepared by the game system like any other. */
export const unsavedActor = (data: object): Actor.Implementation =>
  new Actor.implementation({ ...foundry.utils.deepClone(data), _id: ID } as Actor.CreateData, { strict: false });
