import { MS_IN_A_TICK } from "../harness/page.js";
import { flattenObject } from "../stand-in/objects.js";
import { pursesOf } from "./goods.js";
import { actorKeyOf, EFFECT_ID, Fault, idOf } from "./wire.js";

const GMS = ["gm", "gm2"];
const MOST_TRIES = 3;
const WRITERS_TIME_MS = 1500;

/** What the game systems write by themselves: dnd5e for a rest, and the old-school ones for a fight. */
export function isTheHosts({ documentName, data, options }) {
  if (/^Combat|^ChatMessage/.test(documentName)) return !options.byHand && !JSON.stringify(data).includes("burthen");
  const isEmpty = documentName === "Actor" && Object.keys(data[0]).length === 1;
  return Boolean(options.isRest || data[0].system?.combat || isEmpty);
}

/** The Token HUD's toggle takes no options, so it cannot be marked as done by hand. */
const isStagger = ({ data }) => idOf(data[0]) === "burthenstaggered";

const setsOnly = ({ documentName, action, data }, paths) =>
  documentName === "Item" &&
  action === "update" &&
  data.flatMap((entry) => Object.keys(flattenObject(entry))).every((path) => ["_id", ...paths].includes(path));

/** Dungeon Crawl Classics empties a container before it deletes it. A move waits for that, so it may be refused. */
const isEmptying = (write) =>
  !write.options.burthen &&
  setsOnly(write, ["system.container"]) &&
  !write.data.some(({ system }) => system?.container);

const isTheModules = (write) => !write.options.byHand && !isTheHosts(write) && !isStagger(write) && !isEmptying(write);

/** A token can inherit an item and not its container's list, which start-up mends. A world's actor must never need that. */
const mendsATokensLists = (write) =>
  write.parentUuid.startsWith("Scene") && setsOnly(write, ["system.itemIds", "system.containerId"]);

/** Whether it is a write that the service makes by itself, as an actor's writer. */
export const isCorrection = (write) =>
  (write.options.burthen &&
    !write.options.burthen.move &&
    !["Setting", "Combat"].includes(write.documentName) &&
    !write.options.sent.ruling) ||
  (write.documentName === "Combatant" && isTheModules(write));

const isAboutAStash = ({ data }) => Boolean(data[0].flags?.burthen?.stash);

/** What the module may write: so stored base values and other people's effects stay as people left them. */
function isItsOwn(write, { table }) {
  const { documentName, data } = write;
  const moving = Boolean(write.options.burthen?.move);
  const isItsPath = (path) =>
    /^_id$|^flags\.burthen\./.test(path) || (moving && pursesOf(table).some(([, purse]) => purse === path));
  if (documentName === "ActiveEffect") return data.every((entry) => idOf(entry) === EFFECT_ID);
  if (documentName === "Item") return moving || mendsATokensLists(write);
  if (documentName === "Actor" && isAboutAStash(write)) return true;
  if (["Actor", "User"].includes(documentName)) return Object.keys(flattenObject(data[0])).every(isItsPath);
  return !["Token", "Scene"].includes(documentName);
}

/** The actors whose writer has given up on a write that was refused three times running. */
export function givenUp(writes) {
  const runs = new Map();
  const keys = new Set();
  for (const write of writes.filter(isCorrection)) {
    const key = actorKeyOf(write);
    const run = write.refused ? (runs.get(`${write.tab} ${key}`) ?? 0) + 1 : 0;
    runs.set(`${write.tab} ${key}`, run);
    if (run >= MOST_TRIES) keys.add(key);
  }
  return keys;
}

/** An owner may write the effect in the writer's place, once the writer has had its time. */
const isBackingUp = ({ documentName, options }) =>
  documentName === "ActiveEffect" && options.sent.waited * MS_IN_A_TICK >= WRITERS_TIME_MS;

/** Who wrote what, and who saw an error. */
export function checkConduct(game, writes) {
  for (const write of writes.filter(isTheModules)) {
    const { sent } = write.options;
    if (/lacks permission/.test(write.refused) || write.user === "observer")
      throw new Fault("writer", `${write.user} tried a write without permission`, write);
    const first = GMS.find((name) => sent.present?.includes(name));
    if (isCorrection(write) && first && first !== write.user && !isBackingUp(write))
      throw new Fault("writer", `${write.user} wrote although ${first} was there`, write);
    if (!isItsOwn(write, game)) throw new Fault("trespass", "the module changed what is not its own", write);
  }

  for (const client of game.world.clients) {
    const own = writes.filter(({ tab }) => tab === client.tab);
    const refusals = own.flatMap(({ refused }) => refused ?? []);
    for (const { type, message } of client.notifications.splice(0)) {
      if (type !== "error" || refusals.includes(message)) continue;
      if (/keeps undoing|not saved as it was sent/.test(message))
        throw new Fault("restless", `tab ${client.tab} was told: ${message}`);
      // A report of a run of refusals, or of a card that was refused.
      const isReport = givenUp(own).size > 0 || own.some((write) => write.refused && !isCorrection(write));
      if (!isReport || !refusals.some((refusal) => message.endsWith(refusal)))
        throw new Fault("errors", `tab ${client.tab} was told: ${message}`);
    }
  }
}
