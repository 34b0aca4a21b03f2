import { openLazily } from "../lazy-window";

export const loadPartyWindow = async () => (await import(".")).PartyWindow;

/** A button among the token tools, for every user. */
export function addPartyTool(): void {
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.burthenParty = {
      name: "burthenParty",
      title: "BURTHEN.party.tool",
      icon: "fa-solid fa-weight-hanging",
      order: Object.keys(tokens.tools).length + 1,
      button: true,
      onChange: () => void openLazily(loadPartyWindow),
    };
  });
}
