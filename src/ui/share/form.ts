import { actorAt } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { coinName } from "../../hosts/purse-things";
import { readCount } from "../../rules/gear/amount";
import { members } from "../../service/party";
import { currencyOf, type Request } from "../../service/party/share/request";
import { carrierOf } from "../../service/rating/tracking";
import { actorChoices } from "../actor-choices";
import { idPart } from "../window";

const MOST_COINS = 10_000_000;

/** The fields as the GM has left them. An unticked box is empty. */
export type Choices = Readonly<Record<string, string>>;

/** Nobody expects their own purse to be split with the party when a hoard is, so each method has its own box. */
export const FIRST_CHOICES: Choices = { method: "fastest", "own-fastest": "on" };

const methodOf = ({ method }: Choices): Request["method"] => (method === "equal" ? "equal" : "fastest");

export const shareField = (actor: Actor.Implementation): string => `share-${idPart(actor)}`;

/** A mule has no share unless the GM gives it one. */
const hasShare = (choices: Choices, actor: Actor.Implementation): boolean =>
  Boolean(choices[shareField(actor)] ?? !carrierOf(actor));

function coinFields(choices: Choices, party: readonly Actor.Implementation[]) {
  return currencyOf(party).map(({ denomination }) => ({
    denomination,
    name: `coins-${denomination}`,
    label: coinName(denomination),
    typed: choices[`coins-${denomination}`] ?? "",
  }));
}

export function formView(choices: Choices): object {
  const method = methodOf(choices);
  return {
    holders: actorChoices(),
    holder: choices.holder ?? "",
    coins: !actorAt(choices.holder ?? "") && coinFields(choices, members()),
    methods: { fastest: t("share.fastest"), equal: t("share.equal") },
    method,
    methodHint: t(`share.${method}Hint`),
    own: Boolean(choices[`own-${method}`]),
    gear: Boolean(choices.gear),
  };
}

/** The request, or what is wrong with what was typed. */
export function readRequest(choices: Choices): Request | { faults: string[] } {
  const actors = members();
  const holder = actorAt(choices.holder ?? "");
  const coins: Record<string, number> = {};
  const faults: string[] = [];
  for (const { denomination, label, typed } of holder ? [] : coinFields(choices, actors)) {
    const count = readCount(typed.trim() || "0");
    if (count === null) faults.push(t("share.unreadable", { label, typed }));
    else if (count > MOST_COINS) faults.push(t("share.tooMany", { label, most: MOST_COINS }));
    else coins[denomination] = count;
  }
  if (faults.length) return { faults };
  const method = methodOf(choices);
  return {
    actors,
    holder,
    coins,
    method,
    own: Boolean(choices[`own-${method}`]),
    gear: Boolean(choices.gear),
    slowest: Number(choices.slowest ?? 0),
    shareless: actors.filter((actor) => !hasShare(choices, actor)),
  };
}
