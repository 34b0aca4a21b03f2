import { inMadeUpLanguage } from "./made-up-language.js";

const FOLDER = "modules/burthen/";

/** The files that are on their way. A window is not drawn until its template is here. */
export const reading = new Set();

function readFile(path) {
  const text = fetchText(path).finally(() => reading.delete(text));
  reading.add(text);
  return text;
}

async function fetchText(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be read. ${await response.text()}`);
  return response.text();
}

const readJson = async (path) => JSON.parse(await readFile(path));

function addStyles(paths) {
  const style = document.createElement("style");
  style.textContent = paths.map((path) => `@import "${FOLDER}${path}" layer(modules);`).join("\n");
  const loaded = new Promise((resolve, reject) => {
    style.onload = resolve;
    style.onerror = () => reject(new Error(`The module's styles could not be read: ${paths}`));
  });
  document.head.append(style);
  return loaded;
}

/** The module with the strings of one of its languages, or of the made-up one. */
export async function inLanguage(module, wanted) {
  if (wanted === "en") return module;
  if (wanted === "made-up") return inMadeUpLanguage(module);
  const { languages } = module.manifest;
  const found = languages.find(({ lang }) => lang.toLowerCase() === wanted);
  if (!found)
    throw new Error(`The table has no language "${wanted}". It has: ${languages.map(({ lang }) => lang).join(", ")}.`);
  return { ...module, lang: found.lang, strings: await readJson(FOLDER + found.path), english: module.strings };
}

/** Loads what the module's manifest names, and nothing else. */
export async function loadModule(systemId) {
  const manifest = await readJson(`${FOLDER}module.json`);
  const offered = manifest.packs.filter(({ system = systemId }) => system === systemId);
  const [strings, packs] = await Promise.all([
    readJson(FOLDER + manifest.languages.find(({ lang }) => lang === "en").path),
    Promise.all(offered.map(async (metadata) => ({ metadata, ...(await readJson(`packs/${metadata.name}`)) }))),
    addStyles(manifest.styles),
  ]);
  return { manifest, strings, packs, readFile, scripts: manifest.esmodules.map((path) => `/${FOLDER}${path}`) };
}
