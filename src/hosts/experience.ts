/** The game systems' own ways to award experience. Apart from the adapters, so that only a GM downloads this. */
import { valueAt } from "../foundry/data";
import { host } from ".";
import { dnd5e } from "./dnd5e";
import { fantasticDepths } from "./fantastic-depths";
import { ose } from "./ose";

type Award = (actor: Actor.Implementation, points: number) => Promise<void>;

/** As OSE's own dialog does: the sheet's share first, and then the actor adds its bonus. */
const awardOnOse: Award = (actor, points) => {
  const percent = Number(valueAt(actor, "system.details.xp.share") ?? 100);
  const character = actor as unknown as { getExperience(points: number): Promise<void> };
  return character.getExperience(Math.floor((points * percent) / 100));
};

interface Dnd5eAward {
  awardXP(
    points: number,
    actors: Actor.Implementation[],
    options: { each: true; results: Map<unknown, unknown> },
  ): Promise<void>;
  displayAwardMessages(results: Map<unknown, unknown>): Promise<void>;
}

const awardOnDnd5e: Award = async (actor, points) => {
  const [award, results] = [valueAt(game, "dnd5e.applications.Award") as Dnd5eAward, new Map()];
  await award.awardXP(points, [actor], { each: true, results });
  await award.displayAwardMessages(results);
};

interface ClassSystem {
  /** One figure for each of the character's classes. */
  calcXPAward(actor: Actor.Implementation, points: number): Promise<unknown[]>;
  awardXP(actor: Actor.Implementation, amounts: string): Promise<void>;
}

const awardOnFantasticDepths: Award = async (actor, points) => {
  const registry = valueAt(game, "fade.registry") as { getSystem(id: "classSystem"): ClassSystem };
  const classes = registry.getSystem("classSystem");
  const amounts = await classes.calcXPAward(actor, host().isRetainer?.(actor) ? Math.floor(points / 2) : points);
  await classes.awardXP(actor, amounts.join("/"));
};

const AWARDS = new Map([
  [ose, awardOnOse],
  [dnd5e, awardOnDnd5e],
  [fantasticDepths, awardOnFantasticDepths],
]);

export const canAwardExperience = (): boolean => AWARDS.has(host());

/** `points` is one head's part, before any bonus or a retainer's smaller share. */
export const giveExperience: Award = async (actor, points) => AWARDS.get(host())?.(actor, points);
