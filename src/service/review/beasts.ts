/** Beasts and vehicles that are kept as items, and making carriers of them. */
import { MODULE_ID } from "../../foundry/module";
import { Refusal } from "../../foundry/notify";
import { createActor } from "../../foundry/writes";
import type { Thing } from "../../rules/gear/things";
import { CARRIER_PRESETS, type CarrierPreset } from "../../rules/rulesets/carriers";
import { carrierFlag } from "../../storage/carrier";
import { placeOn, transfersOf } from "../gear/carried";
import { makeMove } from "../mover";
import { setMember } from "../party";
import { belongingsOf } from "../rating";
import { isMember } from "../rating/party";
import { asGM } from "./answers";

/** A herd is more likely goods for sale than a baggage train. */
const MOST_BEASTS = 10;

/** By what the thing is recognised as. No preset has the limits of a dog, a hen or a boat. */
const PRESETS: Readonly<Record<string, CarrierPreset>> = {
  mule: "mule",
  pony: "pony",
  "riding-horse": "ridingHorse",
  "war-horse": "warHorse",
  "draught-horse": "draughtHorse",
  camel: "camel",
  cart: "cartOne",
  wagon: "wagonTwo",
};

export const presetFor = ({ kind, entry, count }: Thing): CarrierPreset | undefined =>
  kind === "transport" && count.gte(1) && count.lte(MOST_BEASTS) ? PRESETS[entry ?? ""] : undefined;

/** A character is the one type of actor that holds every kind of gear and coin in every system. */
async function createCarrier(owner: Actor.Implementation, name: string, img: unknown, preset: CarrierPreset) {
  const { selfCheck } = await import("../../hosts/self-checks");
  const carrier = await createActor({
    ...selfCheck().character({ strength: 10, con: 10, dex: 10 }),
    name,
    img,
    ownership: { ...owner.ownership },
    prototypeToken: { actorLink: true },
    flags: { [MODULE_ID]: { carrier: carrierFlag.stamp({ ...CARRIER_PRESETS[preset], preset }) } },
  });
  if (!carrier) throw new Refusal("review.notMade", { name });
  return carrier;
}

/** What was in the item becomes the carrier's load. The item goes along, so that its notes and price are not lost. */
async function handOver(owner: Actor.Implementation, id: string, carrier: Actor.Implementation): Promise<void> {
  const things = () => belongingsOf(owner).things;
  const to = { actor: carrier.uuid };
  const cargo = things().flatMap((thing) => (thing.containerId === id ? { thing, units: thing.units } : []));
  if (cargo.length > 0) await makeMove(() => ({ transfers: transfersOf(owner, cargo, to) }));
  const beast = things().flatMap((thing) => (thing.id === id ? { thing, units: 1 } : []));
  await makeMove(() => ({ transfers: transfersOf(owner, beast, to) }));
}

async function makeCarriersOf({ actor: owner, thing, preset }: Beast): Promise<void> {
  for (let number = 1; number <= thing.units && placeOn(owner, thing.id); number++) {
    const name = thing.units > 1 ? `${thing.name} ${number}` : thing.name;
    const carrier = await createCarrier(owner, name, owner.items.get(thing.id)?.img, preset);
    try {
      await handOver(owner, thing.id, carrier);
    } catch (error) {
      if (belongingsOf(carrier).things.length === 0) await carrier.delete();
      throw error;
    }
    if (isMember(carrier) !== isMember(owner)) await setMember(carrier, isMember(owner));
  }
}

export interface Beast {
  readonly actor: Actor.Implementation;
  readonly thing: Thing;
  readonly preset: CarrierPreset;
}

export const makeCarriers = (beasts: readonly Beast[]): Promise<void> =>
  asGM(async () => {
    for (const beast of beasts) await makeCarriersOf(beast);
  });
