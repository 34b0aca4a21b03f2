import { isCharacter, isTemplate } from "../../hosts/mapped/document-types";
import { isPathField, type Mapping, type PathField } from "../../hosts/mapped/mapping";
import { isItemField, type Suggestion, valuesIn } from "../../hosts/mapped/suggestions";
import { resolvePath } from "../../hosts/mapped/typed-path";

/** The actor on whom a GM tries paths. A new world has none. */
export interface Sample {
  readonly actor: Actor.Implementation | undefined;
  readonly suggestions: Readonly<Record<"actor" | "items", readonly Suggestion[]>>;
  /** The full path that the GM means. */
  resolve(field: PathField, typed: string): string;
}

export function sampleOf(actor: Actor.Implementation | undefined): Sample {
  const suggestions = { actor: valuesIn(actor ? [actor] : []), items: valuesIn(actor?.items ?? []) };
  const known = (field: PathField) => suggestions[isItemField(field) ? "items" : "actor"].map(({ path }) => path);
  return { actor, suggestions, resolve: (field, typed) => resolvePath(typed, known(field)) };
}

/** The likeliest to show every field: a player's character, with many items. */
export function likeliestActor(mapping: Mapping): Actor.Implementation | undefined {
  const played = new Set(game.users.map(({ character }) => character?.id));
  const rank = (actor: Actor.Implementation) =>
    2 * Number(isCharacter(actor, mapping)) + Number(played.has(actor.id ?? ""));
  const actors = game.actors.filter((actor) => !isTemplate(actor));
  return actors.sort((a, b) => rank(b) - rank(a) || b.items.size - a.items.size)[0];
}

export function withPathsResolved(typed: Mapping, { resolve }: Sample): Mapping {
  const fields = Object.keys(typed)
    .filter(isPathField)
    .map((field) => {
      const value = typed[field];
      return [field, Array.isArray(value) ? value.map((path) => resolve(field, path)) : resolve(field, value)];
    });
  return { ...typed, ...Object.fromEntries(fields) };
}
