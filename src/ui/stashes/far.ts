import { nameOf } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { isFarFrom } from "../../service/treasure/stashes";
import { stashOf } from "../../storage/actor-flags";
import { confirm } from "../confirm";
import { placeText } from "./contents";

/** Whether these actors may use `holder`: at once, unless it is a stash in another scene, and then after a question. */
export async function mayUse(holder: Actor.Implementation, actors: readonly Actor.Implementation[]): Promise<boolean> {
  const stash = stashOf(holder);
  const names = actors.flatMap((actor) => (stash && isFarFrom(stash, actor) ? nameOf(actor) : []));
  if (!stash || names.length === 0) return true;
  const question = t("stash.far", { stash: holder.name, scene: placeText(stash), names, count: names.length });
  const answer = await confirm({
    title: t("stash.farTitle"),
    question,
    yes: t("stash.useAnyway"),
    no: t("stash.cancel"),
  });
  return answer === true;
}
