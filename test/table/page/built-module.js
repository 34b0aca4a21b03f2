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
