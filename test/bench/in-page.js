// Each of these runs inside the practice table's page, so it can use nothing else of this file.

/** `reassess` changes one prepared item first, so that the last rating cannot be used again. */
export function defineReassess() {
  const { assess } = game.modules.get("burthen").api;
  window.reassess = (actor) => {
    const { system } = actor.items.get("box1x".padEnd(16, "0"));
    system.equipped = !system.equipped;
    return assess(actor);
  };
}

/** Microseconds for one call: the median of batches that take turns, so that a busy machine slows all alike. */
export function timeAssess({ system, ids }) {
  const { assess } = game.modules.get("burthen").api;
  const [small, large] = ids.map((id) => game.actors.get(id));
  /** Each call changes the count of the character's next stack. */
  function recounter(actor) {
    const stacks = actor.items.filter(({ name }) => name === "Rations" || name === "Odd Trinket");
    let next = 0;
    return () => {
      const { system: data } = stacks[next++ % stacks.length];
      if (system === "ose") data.quantity.value = (data.quantity.value % 4) + 1;
      else data.quantity = (data.quantity % 4) + 1;
      return assess(actor);
    };
  }
  const party = Array.from({ length: 6 }, () => recounter(new Actor.implementation(small.toObject())));
  let turn = 0;
  const works = {
    unchanged: [60, () => assess(small)],
    recounted: [60, recounter(small)],
    inTurn: [60, () => party[turn++ % party.length]()],
    large: [6, recounter(large)],
  };
  const times = Object.fromEntries(Object.keys(works).map((name) => [name, []]));
  for (let batch = 0; batch < 25; batch++) {
    for (const [name, [repeats, work]] of Object.entries(works)) {
      const start = performance.now();
      for (let repeat = 0; repeat < repeats; repeat++) window.sink = work();
      times[name].push((1000 * (performance.now() - start)) / repeats);
    }
  }
  // A copy's items are new to the module, so every name must be recognised.
  times.first = Array.from({ length: 15 }, () => {
    const copy = new Actor.implementation(small.toObject());
    const start = performance.now();
    window.sink = assess(copy);
    return 1000 * (performance.now() - start);
  });
  return times;
}

export function assessOften({ id, repeats }) {
  for (let repeat = 0; repeat < repeats; repeat++) window.sink = reassess(game.actors.get(id));
}

/** Milliseconds from an item's hook, ahead of the module's listener, until the effect's write leaves the client. */
export async function timeWrites(id) {
  const actor = game.actors.get(id);
  const { client } = table;
  const [stone] = actor.items.filter(({ name }) => name === "Millstone");
  const [{ callAll }, { request }] = [Hooks, client];
  const times = [];
  let hooked;
  Hooks.callAll = (name, ...rest) => {
    if (name === "updateItem") hooked = performance.now();
    return callAll.call(Hooks, name, ...rest);
  };
  client.request = (operation) => {
    if (operation.documentName === "ActiveEffect") times.push(performance.now() - hooked);
    return request.call(client, operation);
  };
  for (let edit = 0; edit < 30; edit++) {
    await stone.update({ "flags.burthen": { cn: edit % 2 ? 0 : 1e6, burthen: edit % 2 ? 0 : 1e4 } });
    await table.quiet();
  }
  Hooks.callAll = callAll;
  client.request = request;
  return times;
}

/** A GM logs in to the page's world, which the page's own client has left. Tasks are timed from `ready` on. */
export async function timeStartUp() {
  const { Client, evaluateScript } = await import("/stand-in/client.js");
  const { server, model, client: own } = table;
  const { module, userId, generation } = own;
  const code = await module.readFile("/unseen-gm.js");
  own.disconnect();
  const page = { document: document.implementation.createHTMLDocument(), Handlebars: Handlebars.create() };
  const client = new Client({ server, userId, generation, system: model, module, page });
  const writesBefore = server.writes.length;

  const beats = [];
  const { port1, port2 } = new MessageChannel();
  const beat = () => port2.postMessage(beats.push(performance.now()));
  port1.onmessage = beat;
  await client.start((globals) => {
    globals.Hooks.once("ready", beat);
    evaluateScript(code, globals);
  });
  await client.api.settled();
  beats.push(performance.now());
  port1.close();
  return {
    writes: server.writes.length - writesBefore,
    built: client.syntheticBuilds,
    penalised: client.game.actors.filter(({ effects }) => effects.size > 0).length,
    longest: beats.reduce((longest, at, index) => Math.max(longest, at - (beats[index - 1] ?? at)), 0),
    total: beats.at(-1) - beats[0],
  };
}
