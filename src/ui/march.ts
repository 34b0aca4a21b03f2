/** The GM's questions before a march, and at a standstill. */
import { nameOf } from "../foundry/actors";
import { attempt, Refusal } from "../foundry/notify";
import { t } from "../foundry/text";
import { choiceField, numberField } from "../rules/fields";
import type { MarchGoal } from "../rules/travel/march";
import { HOURS_IN_A_DAY, toMiles } from "../rules/travel/pace";
import { fatigueNow } from "../service/clock/fatigue";
import { rollWill } from "../service/clock/fatigue-actions";
import { ratingOf } from "../service/rating";
import { partyPace } from "../service/rating/party";
import { durationText } from "../service/rating/text";
import { checkedForecast, forecastTexts, goalInHours, March, SaveError, standstillText } from "../service/travel/march";
import { ask } from "./ask";
import { askCarriedBy } from "./carry";

/** Resolves to the key of the button that was pressed, the first being the default; or to null. */
function choose(
  title: string,
  sentences: readonly string[],
  labels: Readonly<Record<string, string>>,
): Promise<unknown> {
  return foundry.applications.api.DialogV2.wait({
    classes: ["burthen"],
    window: { title },
    position: { width: 560 },
    content: sentences.map((sentence) => `<p>${foundry.utils.escapeHTML(sentence)}</p>`).join(""),
    buttons: Object.entries(labels).map(([action, label], at) => ({ action, label, default: at === 0 })),
  });
}

async function askAtStandstill(march: March, actor: Actor.Implementation): Promise<void> {
  const rating = ratingOf(actor);
  const fatigue = rating?.condition && fatigueNow(actor, rating);
  const seconds = fatigue ? fatigue.collapsedFor || fatigue.retryIn : 0;
  const answer = await choose(
    t("march.standstillTitle"),
    [standstillText(actor), t("march.question", { name: nameOf(actor) })],
    {
      carry: t("march.carry"),
      leave: t("march.leave"),
      ...(seconds > 0 && { wait: t("march.waitFor", { time: durationText(seconds) }) }),
      ...(fatigue && seconds === 0 && { roll: t("will.rollWill") }),
      stop: t(seconds > 0 ? "march.stop" : "march.waitHere"),
    },
  );
  if (answer === "carry") return march.carry(actor, () => attempt(() => askCarriedBy(actor)));
  if (answer === "leave") return march.leave(actor);
  if (answer === "wait") return march.wait(actor, seconds);
  if (answer === "roll") return attempt(() => rollWill(actor)).then(() => march.resume());
  return march.stop();
}

export async function leadMarch(goal: MarchGoal, isBrief = false): Promise<void> {
  try {
    const march = await March.start(goal, isBrief);
    while (march.stoppedBy[0]) await askAtStandstill(march, march.stoppedBy[0]);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
  }
}

/** Longer than any march may be, so that the limit in hours is the one that is told. */
const MOST_TYPED = 1_000_000_000;

export async function askMarch(): Promise<void> {
  const unit = partyPace()?.speed.unit ?? "ft";
  const measures = { hours: t("march.inHours"), distance: t(unit === "m" ? "march.inKilometres" : "march.inMiles") };
  const fields = {
    amount: numberField({ label: t("march.amount") }, { least: 0, most: MOST_TYPED }, HOURS_IN_A_DAY),
    measure: choiceField({ label: t("march.measure") }, measures, "hours"),
  };
  let planned: { goal: MarchGoal; sentences: string[] } | undefined;
  await ask({ title: t("march.title"), confirm: t("march.next"), fields }, ({ amount, measure }) => {
    if (measure === "distance" && amount === 0) throw new Refusal("march.noDistance");
    const goal = measure === "hours" ? goalInHours(amount) : { miles: toMiles(amount, unit) };
    planned = { goal, sentences: forecastTexts(checkedForecast(goal), unit) };
  });
  if (!planned) return;
  const answer = await choose(t("march.title"), planned.sentences, { go: t("march.go"), cancel: t("march.cancel") });
  if (answer === "go") await leadMarch(planned.goal);
}
