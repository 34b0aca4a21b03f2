/** The GM's dialogs for making and changing a stash. */
import { t } from "../../foundry/text";
import { checkboxField, choiceField, textField } from "../../rules/fields";
import { phrase, type Text } from "../../rules/phrase";
import { sceneOf } from "../../service/gear/set-down";
import { members } from "../../service/rating/party";
import { changeStash, createStash } from "../../service/treasure/stashes";
import type { Stash } from "../../storage/actor-flags";
import { ask } from "../ask";
import { placeText } from "./contents";

const ANYWHERE = "anywhere";

function fieldsFor(name: string, sceneId: string | null | undefined, deleted: Record<string, string> = {}) {
  const scenes = Object.fromEntries(game.scenes.map(({ id, name }) => [id, name]));
  const places: Record<string, Text> = { [ANYWHERE]: phrase("stash.anywhere"), ...deleted, ...scenes };
  return {
    name: textField({ label: phrase("stash.name") }, name),
    place: choiceField({ label: phrase("stash.place"), hint: phrase("stash.placeHint") }, places, sceneId ?? ANYWHERE),
  };
}

export function askForStash(): Promise<void> {
  const [first] = members();
  const fields = fieldsFor("", first && sceneOf(first)?.id);
  return ask({ title: t("stash.new"), confirm: t("stash.make"), fields }, ({ name, place }) =>
    createStash(name, game.scenes.get(place)),
  );
}

export function askToChange(stash: Stash): Promise<void> {
  const { actor, sceneId } = stash;
  const fields = {
    ...fieldsFor(actor.name, sceneId, sceneId ? { [sceneId]: placeText(stash) } : {}),
    lost: checkboxField({ label: phrase("stash.lost"), hint: phrase("stash.lostHint") }, stash.lost),
  };
  return ask({ title: t("stash.edit", { name: actor.name }), confirm: t("stash.save"), fields }, ({ place, ...rest }) =>
    changeStash(actor, { ...rest, scene: place === ANYWHERE ? null : game.scenes.get(place) }),
  );
}
