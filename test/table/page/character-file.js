import { isPlain } from "../../stand-in/objects.js";
import { SYSTEMS } from "../../stand-in/systems/index.js";

const LARGEST_MB = 5;

function parse(text) {
  if (!text.trim()) throw new Error("It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not JSON, or is cut short (${error.message}).`);
  }
}

function decode(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("It is not UTF-8 text, which is what Foundry saves.");
  }
}

function checkIsActor(data) {
  const named = typeof data?.name === "string" && typeof data.type === "string";
  if (!named || !isPlain(data.system) || !Array.isArray(data.items)) {
    throw new Error("It is not an actor. In Foundry, right-click a character and choose Export Data.");
  }
  if (!data.items.every(isPlain)) throw new Error("One of its items is damaged.");
}

function checkSystem(data, model) {
  const stated = data._stats?.exportSource?.systemId ?? data.flags?.exportSource?.system ?? data._stats?.systemId;
  if (stated ? stated === model.id : model.looksLike(data)) return;
  const other = Object.values(SYSTEMS).find(({ id, looksLike }) => (stated ? id === stated : looksLike(data)));
  const advice = other ? " Choose that game system first." : "";
  throw new Error(`It is for ${other?.title ?? stated ?? "another system"}, not ${model.title}.${advice}`);
}

/** The actor in a file made by Export Data. Throws the cause if it holds none for this game system. */
export async function readCharacterFile(file, model) {
  if (file.size > LARGEST_MB * 2 ** 20) throw new Error(`It is larger than ${LARGEST_MB} MB.`);
  const data = parse(decode(await file.arrayBuffer()));
  checkIsActor(data);
  checkSystem(data, model);
  return data;
}
