import { nameOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import type { Rating } from "../../rules/assess";
import { HOARD, type Member } from "../../rules/sharing/terms";
import { distanceIn, penalisedSpeed } from "../../rules/speed";
import type { Proposal } from "../../service/party/share";
import { loadText, portionText, speedText, stateText } from "../../service/rating/describe";
import { shareField } from "./form";
import { keptText, noticesOf, paceText } from "./notices";

const MOST_LISTED = 8;

const speedOf = ({ speed }: Member, { penalties }: Rating) => (speed?.walk ? penalisedSpeed(speed, penalties) : null);

function stateOf(member: Member, rating: Rating): object {
  const speed = speedOf(member, rating);
  return { speed: speed && speedText(speed), state: stateText(rating), load: loadText(rating.load, rating) };
}

function rowOf({ actors, plan, request }: Proposal, member: Member, index: number): object[] {
  const [actor, after] = [actors[index], plan.after[index]];
  if (!actor || !after) return [];
  const takes = plan.moves
    .filter(({ to }) => to === index)
    .map((move) => {
      const giver = actors[move.from];
      return giver ? t("share.from", { portion: portionText(move), name: nameOf(giver) }) : portionText(move);
    });
  return [
    {
      name: nameOf(actor),
      riding: member.riding,
      share: request.method === "equal" && { field: shareField(actor), ticked: member.hasShare },
      states: [stateOf(member, member.rating), stateOf(member, after)],
      takes,
      many: takes.length > MOST_LISTED && t("share.manyStacks", { count: takes.length }),
    },
  ];
}

/** By the speeds on show, which unlike the plan's own pace allow for somebody who has collapsed. */
function headline(proposal: Proposal): string | null {
  const { members } = proposal.terms;
  const [before, after] = [members.map(({ rating }) => rating), proposal.plan.after].map((ratings) => {
    const walks = members.flatMap((member, index) => {
      const speed = !member.riding && speedOf(member, ratings[index] ?? member.rating);
      return speed ? distanceIn("ft", speed.walk, speed.unit) : [];
    });
    return walks.length ? paceText(Math.min(...walks), proposal) : null;
  });
  return before && after ? t(before === after ? "share.samePace" : "share.pace", { before, after }) : null;
}

/** The paces that the party could keep to by leaving some of the hoard. */
function slowestChoices(proposal: Proposal): object[] {
  const { plan, request } = proposal;
  if (!plan.left.length && !plan.moves.some(({ from }) => from === HOARD)) return [];
  const paces = plan.paces.filter((pace) => pace > 0 && pace < Infinity).slice(0, -1);
  const chosen =
    paces.findLast((pace) => request.slowest > 0 && pace >= request.slowest) ?? (request.slowest && paces[0]);
  return paces.flatMap((pace) => {
    const speed = paceText(pace, proposal);
    return speed ? { pace, label: t("share.keepTo", { speed }), chosen: pace === chosen } : [];
  });
}

export function planView(proposal: Proposal): object {
  const { plan, terms } = proposal;
  return {
    headline: headline(proposal),
    rows: terms.members.flatMap((member, index) => rowOf(proposal, member, index)),
    notices: noticesOf(proposal),
    kept: keptText(proposal),
    slowest: slowestChoices(proposal),
    moves: plan.moves.length,
  };
}
