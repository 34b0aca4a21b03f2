// Foundry ignores a name that it does not know, so that `wisper` makes a whisper public. The stand-in refuses one that
// comes from the module. The names are those of Foundry's types; game systems and tests may use any.
const names = (text) => text.split(/\s+/);

/** Fields that Foundry's documents have, and the stand-in does not store. */
const UNSTORED_FIELDS = {
  ActiveEffect: names("changes folder"),
  ChatMessage: names("title emote"),
  Combatant: names("roundJoined"),
  Scene: names(`navigation navOrder navName thumb width height padding initial tokenVision fog environment drawings
    lights notes sounds regions tiles walls playlist playlistSound journal journalEntryPage weather`),
  User: names("password passwordSalt avatar pronouns hotbar permissions"),
};

const WRITE_OPTIONS = names(`parent parentUuid pack render renderSheet noHook broadcast modifiedTime keepId
  keepEmbeddedIds diff recursive deleteAll chatBubble rollMode animate turnEvents`);

const SETTING = names("name hint scope config type choices range default onChange requiresReload input filePicker");

const APPLICATION = names("id uniqueId classes tag window actions form position");
const DIALOG = names("modal buttons content submit");
const APPLICATION_GROUPS = {
  window: names("frame positioned title icon controls minimizable resizable contentTag contentClasses"),
  position: names("top left width height scale zIndex"),
  form: names("handler submitOnChange closeOnSubmit"),
};

/** Whether the nearest caller outside the stand-in's core is the module's script, in Node or in the browser. */
function isModuleCalling() {
  const frames = new Error().stack.split("\n").filter((line) => /:\d+:\d+/.test(line));
  return /\bburthen\.js|\/modules\/burthen\//.test(frames.find((line) => !/\/stand-in\/(?!systems)/.test(line)));
}

export function createSpellingChecks(client) {
  function refuse(what, given, known, isOurs = isModuleCalling) {
    const unknown = given.find((name) => !known.includes(name));
    if (unknown === undefined || !isOurs()) return;
    const error = new Error(`Foundry has no ${what} "${unknown}".`);
    // Reported too, since the module may catch it.
    client.report(error);
    throw error;
  }

  return {
    fields({ documentName, _source }, data) {
      const given = Object.keys(data).map((key) => key.replace(/^[-=]=|\..*/g, ""));
      const known = [...Object.keys(_source), "_stats", ...(UNSTORED_FIELDS[documentName] ?? [])];
      refuse(`${documentName} field`, given, known);
    },
    writeOptions(options) {
      // A package's own options begin with its id.
      const given = Object.keys(options).filter((key) => !key.startsWith("burthen"));
      refuse("option of a write", given, WRITE_OPTIONS);
    },
    setting(namespace, { scope = "client", ...config }) {
      const isOurs = () => namespace === "burthen";
      refuse("option of a setting", Object.keys(config), SETTING, isOurs);
      refuse("scope", [scope], ["world", "client", "user"], isOurs);
    },
    application(options) {
      const isOurs = () => options.classes.includes("burthen");
      const known = options.tag === "dialog" ? [...APPLICATION, ...DIALOG] : APPLICATION;
      refuse("option of a window", Object.keys(options), known, isOurs);
      for (const [group, keys] of Object.entries(APPLICATION_GROUPS))
        refuse(`${group} option`, Object.keys(options[group]), keys, isOurs);
    },
    hook(name) {
      const documentName = /^(?:pre(?:Create|Update|Delete)|create|update|delete)([A-Z]\w*)$/.exec(name)?.[1];
      if (documentName) refuse("document", [documentName], [...Object.keys(client.globals.CONFIG), "WorldTime"]);
    },
  };
}
