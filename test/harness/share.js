/**
 * What the window of Share the load would plan from, on one client. `coins` are by denomination, and `objects` are
 * `{ name, cn, worth }`. The rest is as in the service's `ShareRequest`.
 */
export function hoardOn({ buttons }, actors, { coins = {}, objects = [], ...rest } = {}) {
  const made = [
    ...Object.entries(coins).map(([denomination, count]) => buttons.typedCoins({ denomination }, count)),
    ...objects.map((object) => ({ kind: "gear", units: 1, denomination: null, ...object })),
  ];
  const typed = buttons.typedThings(new Map(made.map((one, at) => [buttons.typedId(at), one])), actors[0]);
  const usual = { ...buttons.ownTreasureRequest(actors), givers: [], strain: false, mayLeave: true, packs: true };
  return buttons.prepareShare({ ...usual, typed, ...rest });
}

/** Shares it out. `place` is the actor that gets what stays behind. It says yes to handing out a hoard again. */
export async function shareHoard(client, actors, { place = null, ...hoard } = {}) {
  const prepared = hoardOn(client, actors, hoard);
  return client.buttons.applyPlan(prepared, place, client.buttons.recentReceipt(prepared.request));
}
