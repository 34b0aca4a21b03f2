import type { Host } from "../host";

export const mapped: Host = {
  inventory: {
    read: () => null,
    spell: () => null,
    purses: () => [],
    paths: { quantity: null, equipped: null, container: null, dropped: null },
    loose: null,
    isContainer: () => false,
    make: () => ({ type: "item", system: {} }),
  },
  coinsPerBurthen: 50,
  sheets: { actor: [], item: [] },
  ownScheme: null,
  interceptions: [],
  trial: { character: () => ({ type: "character", system: {} }), dexBonus: () => 0, gauges: () => [] },
  isUsable: () => false,
  isCharacter: () => false,
  scores: () => ({ strength: null, con: null, conBonus: null, casterLevel: null }),
  freeSpeed: () => null,
  changes: () => [],
  byHand: () => [],
  rollWill: async () => null,
};
