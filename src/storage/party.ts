import * as v from "valibot";
import { TERRAIN_IDS } from "../rules/travel/pace";
import { storedSetting } from "./setting";

const UUIDS = v.optional(v.array(v.string()), []);

const PARTY = v.object({
  /** How the party differs from the usual members, so that a new player's character joins by itself. */
  added: UUIDS,
  removed: UUIDS,
  riding: UUIDS,
  marching: v.optional(v.boolean(), false),
  terrain: v.optional(v.picklist(TERRAIN_IDS), "clear"),
  /** How many times it has set out, which tells one march from the next. */
  marches: v.optional(v.number(), 0),
  /** How many rests and Undos the GM has ordered. Each ends the offer of Undo on the cards before it. */
  rests: v.optional(v.number(), 0),
  /** The world time at which the members, the riders or the order to march last changed. */
  since: v.optional(v.number(), 0),
});

export type Party = v.InferOutput<typeof PARTY>;

export const partySetting = storedSetting({ key: "party", name: "party.title", schema: PARTY });
