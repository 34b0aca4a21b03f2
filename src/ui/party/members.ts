import { actorAt } from "../../foundry/actors";
import { Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import { packAll, packingFor } from "../../service/gear/backpack";
import { setMember } from "../../service/party";
import { ratingOf } from "../../service/rating";
import { isMember, members } from "../../service/rating/party";
import { canBeTracked } from "../../service/rating/tracking";
import { orderRest } from "../../service/travel/camp";
import { partySetting } from "../../storage/settings";
import { actorChoices } from "../actor-choices";
import { askFatigue, askOptions } from "../actor-options";
import { CARRY_ACTIONS } from "../carry";
import { openLazily } from "../lazy-window";
import { openLedger } from "../ledger";
import { actorsIn, recoverAll, type Scope, setDownPacks } from "../packs";
import { openReview, reviewNotice } from "../review/notice";
import { WILL_ACTIONS } from "../will";
import type { Action } from "../window";
import { memberRows } from "./rows";
import type { Tab } from "./tab";

function outsiders(): Record<string, string> {
  const { added } = partySetting.get();
  return actorChoices(
    (actor) => !isMember(actor) && canBeTracked(actor),
    (uuid) => !added.some((member) => member.startsWith(uuid)),
  );
}

function canPack(actor: Actor.Implementation): boolean {
  const rating = ratingOf(actor);
  return Boolean(rating && packingFor(actor, rating));
}

/** Who is in the party, and how laden. */
export class MembersTab implements Tab {
  readonly icon = "fa-people-group";
  /** The UUIDs of the outsider who is chosen in the list, and of the member whose actions are shown. */
  #outsider = "";
  #expanded = "";
  #scope: Scope = "party";

  context(): object {
    const { isGM } = game.user;
    const choices = isGM ? outsiders() : {};
    if (!(this.#outsider in choices)) this.#outsider = "";
    return {
      rows: memberRows().map((row) => ({ ...row, expanded: row.uuid === this.#expanded })),
      canPack: isGM && members().some(canPack),
      doubts: reviewNotice(),
      scope: this.#scope,
      scopes: { party: t("packs.party"), selected: t("packs.selected") },
      outsiders: choices,
      outsider: this.#outsider,
    };
  }

  /** For a control in a member's row, or else beside the list of outsiders. */
  #onActor(act: (actor: Actor.Implementation) => unknown): Action {
    return (control) => {
      const actor = actorAt(control.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? this.#outsider);
      if (!actor) throw new Refusal("party.chooseFirst");
      return act(actor);
    };
  }

  readonly actions: Record<string, Action> = {
    ...Object.fromEntries(
      Object.entries({ ...WILL_ACTIONS, ...CARRY_ACTIONS }).map(([name, act]) => [name, this.#onActor(act)]),
    ),
    expand: this.#onActor(({ uuid }) => {
      this.#expanded = uuid === this.#expanded ? "" : uuid;
    }),
    ledger: this.#onActor(openLedger),
    overnight: this.#onActor((actor) => orderRest(actor, "overnight")),
    long: this.#onActor((actor) => orderRest(actor, "long")),
    fatigue: this.#onActor(askFatigue),
    options: this.#onActor(askOptions),
    add: this.#onActor((actor) => setMember(actor, true)),
    remove: this.#onActor((actor) => setMember(actor, false)),
    choose: (list) => {
      this.#outsider = (list as HTMLSelectElement).value;
    },
    review: () => openReview(),
    scope: (list) => {
      this.#scope = (list as HTMLSelectElement).value === "selected" ? "selected" : "party";
    },
    setDownPacks: () => setDownPacks(this.#scope),
    recoverAll: () => recoverAll(actorsIn(this.#scope)),
    outrun: () => openLazily(async () => (await import("../outrun")).OutrunWindow),
    packAll: () => packAll(members()),
  };
}
