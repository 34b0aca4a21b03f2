import { describe, expect, it } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { createWorld } from "../harness/world.js";

const { reliedOn } = english.BURTHEN.check;

const sanitising = (pattern) => (gm) =>
  gm.Hooks.on("preCreateChatMessage", (message) => {
    message.updateSource({ content: message.content.replace(pattern, "") });
  });

/** Has every write of one kind go through `change`, which is given the real method and its arguments. */
const writing = (name, method, change) => (gm) => {
  const { documentClass } = gm.CONFIG[name];
  const real = documentClass[method].bind(documentClass);
  documentClass[method] = (data, options) => change(real, data, options);
};

const forgettingIds = (name) =>
  writing(name, "createDocuments", (create, data, options) => create(data, { ...options, keepId: false }));

const isScribble = (data) => JSON.stringify(data).includes("scribble");

/** For each probe, a Foundry in which it is not so. */
const OTHERWISE = {
  chatKeepsEmptySpans: sanitising("<span></span>"),
  chatKeepsActorMarks: sanitising(/ data-actor=".*?"/),
  chatKeepsIds: forgettingIds("ChatMessage"),
  itemsKeepIds: forgettingIds("Item"),
  optionsReachHooks: writing("Item", "updateDocuments", (update, data, { burthen, ...rest }) => update(data, rest)),
  userFlagsMerge: (gm) =>
    gm.Hooks.on("updateUser", ({ flags }) => flags.burthen?.scribble?.second && delete flags.burthen.scribble.first),
  writesKeepOrder: writing("Item", "updateDocuments", async (update, data, options) => {
    if (isScribble(data) && JSON.stringify(data).includes("first")) await Promise.resolve().then().then().then();
    return update(data, options);
  }),
  storedDeltaIsCurrent: (gm) =>
    gm.Hooks.on("updateItem", ({ actor, flags }) => {
      const { token } = actor;
      if (token && isScribble(flags))
        token._source = { ...token._source, delta: { ...token._source.delta, items: [] } };
    }),
  optionsReachTimeHook({ game }) {
    const time = game.settings.settings.get("core.time");
    const { onChange } = time;
    time.onChange = (value, _options, userId) => onChange(value, {}, userId);
  },
  keysCanBeClaimed: ({ game }) => Object.assign(game, { keyboard: { hasFocus: false } }),
  windowsOpenBeside: ({ foundry }) => delete foundry.applications.api.ApplicationV2.prototype.renderChild,
};

async function failuresWhere(alter, options) {
  const world = await createWorld({ core: 14, settings: { "burthen.ruleset": "bez" }, ...options });
  await world.gm.game.settings.set("ose", "encumbranceOption", "disabled");
  alter(world.gm);
  const outcomes = await world.gm.api.checkWorld();
  await world.quiet();
  expect(world.gm.game.actors.size + world.gm.game.messages.size).toBe(0);
  return outcomes.filter(({ ok }) => !ok).map(({ name, detail }) => `${name}: ${detail}`);
}

describe("Check this world fails, and names the feature,", () => {
  it.each(Object.keys(reliedOn))("unless %s", async (probe) => {
    const { feature, fault } = reliedOn[probe];
    expect(await failuresWhere(OTHERWISE[probe], { expectErrors: true })).toContain(`${feature}: ${fault}`);
  });

  it("when a probe cannot finish", async () => {
    const veto = (gm) => gm.Hooks.on("preCreateChatMessage", ({ flags }) => !flags.burthen?.trial);
    expect((await failuresWhere(veto))[0]).toMatch(/^Names in chat cards: The check could not go on/);
  });

  it("when new items lose the proof of their move", async () => {
    const strip = (gm) => gm.Hooks.on("preCreateItem", ({ _source }) => void delete _source.flags.burthen?.steps);
    expect(await failuresWhere(strip)).toEqual([expect.stringMatching(/^Giving: It lost the record of its move/)]);
  });

  it("when armour does not stay on", async () => {
    const undress = (gm) =>
      gm.Hooks.on("preUpdateItem", (_item, { system }) => {
        if (system?.equipped) system.equipped = false;
      });
    expect(await failuresWhere(undress)).toEqual([expect.stringMatching(/^Wear and Take off: /)]);
  });

  it("when the system prepares an unsaved copy differently", async () => {
    function weaken({ CONFIG, game }) {
      const { prototype } = CONFIG.Item.documentClass;
      const { prepareData } = prototype;
      prototype.prepareData = function () {
        prepareData.call(this);
        if (this.actor && !game.actors.has(this.actor.id)) this.system.quantity.value *= 2;
      };
    }
    expect(await failuresWhere(weaken)).toContainEqual(expect.stringMatching(/^Setting down: .* not as forecast/));
  });

  it("when a hireling arrives without their gear", async () => {
    const rob = (gm) => gm.Hooks.on("preCreateActor", ({ _source }) => void _source.items.splice(0));
    expect(await failuresWhere(rob)).toEqual([expect.stringMatching(/^Hiring: Man-at-arms: /)]);
  });
});
