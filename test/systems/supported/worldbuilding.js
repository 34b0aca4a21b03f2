import { clickInRow, dropOnSheet } from "../sheet-actions.js";

export default {
  // It has no gear of its own, so this is the catalog's.
  kit: {
    names: ["Chain mail", "Shield", "Sword", "Short bow", "Backpack", "Rope (50 ft)"],
    cn: 650,
    ac: 13,
    acOverloaded: 10,
  },
  barIn: '.tab[data-tab="items"]',
  panelIn: "form",
  drop: dropOnSheet,
  remove: clickInRow('[data-action="delete"]'),
};
