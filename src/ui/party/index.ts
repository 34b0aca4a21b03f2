import { actorAt } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { HOUR, type Rest, TURN } from "../../rules/fatigue";
import { rest, restParty, spendTime } from "../../service/clock/fatigue";
import { packAll, packingFor } from "../../service/gear/packing";
import { isMember, members, setMarching, setMember, setRiding } from "../../service/party";
import { currentRulebook } from "../../service/rating";
import { canBeTracked } from "../../service/rating/tracking";
import { partySetting } from "../../storage/party";
import { actorChoices } from "../actor-choices";
import { askFatigue, askOptions } from "../actor-options";
import { BAR_PARTIAL } from "../bar/view";
import { openLazily } from "../lazy-window";
import { openLedger } from "../ledger";
import { type Action, BurthenWindow, templatePath } from "../window";
import { partyView } from "./view";

function outsiders(): Record<string, string> {
  const { added } = partySetting.get();
  return actorChoices(
    (actor) => !isMember(actor) && canBeTracked(actor),
    (uuid) => !added.some((member) => member.startsWith(uuid)),
  );
}

export class PartyWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS = {
    id: "burthen-party",
    classes: ["burthen-party"],
    window: { title: "BURTHEN.party.title", icon: "fa-solid fa-people-group" },
    position: { width: 840 },
  };

  static override PARTS = {
    body: { template: templatePath("party"), templates: [BAR_PARTIAL], scrollable: [".burthen-scroll"] },
  };

  /** Kept through redraws. */
  #outsider = "";

  override follow(): void {
    this.redraw();
  }

  protected context(): object {
    const rulebook = currentRulebook();
    const { isGM } = game.user;
    if (!rulebook) return { off: true };
    const { rated, ...view } = partyView();
    const choices = isGM ? outsiders() : {};
    if (!(this.#outsider in choices)) this.#outsider = "";
    return {
      ...view,
      isGM,
      hasFatigue: rulebook.ruleset.features.fatigue !== null,
      marching: partySetting.get().marching,
      canPack: isGM && rated.some(({ actor, rating }) => packingFor(actor, rating)),
      outsiders: choices,
      outsider: this.#outsider,
      spans: { turn: TURN, hour: HOUR },
    };
  }

  /** For a control in a member's row, or else beside the list of outsiders. */
  #onActor(act: (actor: Actor.Implementation, control: HTMLElement) => unknown): Action {
    return (control) => {
      const actor = actorAt(control.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? this.#outsider);
      if (!actor) throw new Refusal("party.chooseFirst");
      return act(actor, control);
    };
  }

  protected readonly actions: Record<string, Action> = {
    ledger: this.#onActor(openLedger),
    riding: this.#onActor((actor, box) => setRiding(actor, (box as HTMLInputElement).checked)),
    rest: this.#onActor((actor, { dataset }) => rest(actor, dataset.rest as Rest)),
    fatigue: this.#onActor(askFatigue),
    options: this.#onActor(askOptions),
    add: this.#onActor((actor) => setMember(actor, true)),
    remove: this.#onActor((actor) => setMember(actor, false)),
    choose: (list) => {
      this.#outsider = (list as HTMLSelectElement).value;
    },
    march: () => setMarching(true),
    halt: () => setMarching(false),
    marchFor: ({ dataset }) => spendTime(Number(dataset.seconds), true),
    waitFor: ({ dataset }) => spendTime(Number(dataset.seconds), false),
    restAll: ({ dataset }) => restParty(dataset.rest as Rest),
    share: () => openLazily(async () => (await import("../share")).ShareWindow),
    packAll: () => packAll(members()),
  };
}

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
      onChange: () => void new PartyWindow().open(),
    };
  });
}
