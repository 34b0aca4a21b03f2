/** The party window's list of parties, and the GM's dialogs for making, renaming and deleting one. */
import { asField } from "../../foundry/dom";
import { listText, t } from "../../foundry/text";
import { hostGroups } from "../../hosts/groups";
import { choiceField, textField } from "../../rules/fields";
import { activateParty, formParty, renameParty } from "../../service/party/roster";
import {
  allParties,
  currentParty,
  isAway,
  ownParties,
  partyName,
  roster,
  viewParty,
} from "../../service/rating/roster";
import { nameOf } from "../../service/rating/secrets";
import { canBeTracked } from "../../service/rating/tracking";
import { disbandParty, requireNoHaul } from "../../service/treasure/haul";
import { ask } from "../common/ask";
import { confirm } from "../common/confirm";
import type { Action } from "../common/window";

/** Null in a world of one party, whose window says nothing of parties. */
export function partiesContext(): object | null {
  if (allParties().length === 1) return null;
  const [own, chosen] = [ownParties(), currentParty()];
  const choices = own.map((value) => ({ value, label: partyName(value) }));
  return { name: partyName(chosen), chosen, choices: own.length > 1 && choices };
}

/** A longer list of names would not fit in the drop-down list. */
const MAX_NAMES = 4;

/** The groups that a new party can start with, each as a label and its members. The last is nobody. */
function startingGroups(): { label: string; members: Actor.Implementation[] }[] {
  const selected = (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []);
  const groups = [
    { name: t("parties.selectedTokens"), members: selected },
    { name: t("parties.awayMembers"), members: roster(currentParty()).filter(isAway) },
    ...hostGroups(),
  ];
  const offered = groups.flatMap((group) => {
    const members = [...new Set(group.members)].filter(canBeTracked);
    const words = { name: group.name ?? t("parties.systemParty"), names: listText(members.map(nameOf), MAX_NAMES) };
    return members.length > 0 ? { label: t("parties.group", words), members } : [];
  });
  return [...offered, { label: t("parties.nobody"), members: [] }];
}

function askNewParty(): Promise<void> {
  const groups = startingGroups();
  const labels: Record<string, string> = Object.fromEntries(groups.map(({ label }, index) => [index, label]));
  const fields = {
    name: textField({ label: t("parties.name") }, ""),
    group: choiceField({ label: t("parties.members"), hint: t("parties.membersHint") }, labels, "0"),
  };
  return ask({ title: t("parties.newTitle"), confirm: t("parties.make"), fields }, async ({ name, group }) =>
    activateParty(await formParty(name, groups[Number(group)]?.members ?? [])),
  );
}

function askRenameParty(): Promise<void> {
  const party = currentParty();
  const fields = { name: textField({ label: t("parties.name") }, partyName(party)) };
  const title = t("parties.renameTitle", { name: partyName(party) });
  return ask({ title, confirm: t("options.save"), fields }, ({ name }) => renameParty(party, name));
}

async function askDeleteParty(): Promise<void> {
  const party = currentParty();
  requireNoHaul(party);
  const question = t("parties.deleteQuestion", { name: partyName(party) });
  const answers = { yes: t("parties.deleteYes"), no: t("parties.deleteNo") };
  if (await confirm({ title: t("parties.deleteTitle"), question, ...answers })) await disbandParty(party);
}

export const PARTIES_ACTIONS: Readonly<Record<string, Action>> = {
  chooseParty: (list) => (game.user.isGM ? activateParty : viewParty)(asField(list).value),
  newParty: askNewParty,
  renameParty: askRenameParty,
  deleteParty: askDeleteParty,
};
