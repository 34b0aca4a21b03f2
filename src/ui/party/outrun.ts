import { listText, phraseText, sentencesText, t } from "../../foundry/text";
import { host } from "../../hosts";
import type { DropFirst } from "../../rules/advice/lighten";
import { type Parsed, readNumber } from "../../rules/fields";
import { isSetDown } from "../../rules/gear/nesting";
import type { Rating } from "../../rules/load/assess";
import { convertDistance, type Speed } from "../../rules/penalties";
import { chaseOutcome, escapeFrom } from "../../rules/travel/outrun";
import { forecast } from "../../service/gear/forecast";
import { setDownMove } from "../../service/gear/set-down";
import { makeMove } from "../../service/mover";
import { ratingOf } from "../../service/rating";
import { partyPace, walkers } from "../../service/rating/party";
import { currentParty } from "../../service/rating/roster";
import { mayObserve, nameOf } from "../../service/rating/secrets";
import { portionsText, speedText } from "../../service/rating/text";
import {
  type Action,
  BurthenWindow,
  idPart,
  templatePath,
  type WindowOptions,
  type WindowParts,
} from "../common/window";

/** `120′ (40′)` is one speed, for a turn and then for a round. */
const PER_TURN = /^[^(]*\(|\)\s*$/g;
const UNITS = { ft: /(?:['′’]|ft\.?|feet|foot)\s*$/i, m: /(?:m|metres?|meters?)\s*$/i };

/** Reads a speed per round, in the world's unit unless the other is typed. */
function readSpeed(typed: string, usual: Speed["unit"]): Parsed<Speed> {
  const text = typed.replace(PER_TURN, "");
  const unit = (["ft", "m"] as const).find((one) => UNITS[one].test(text)) ?? usual;
  const read = readNumber(text, { least: 0.1, most: 10_000, ignores: UNITS[unit] });
  return "fault" in read ? read : { value: { walk: convertDistance(usual, read.value, unit), run: 0, unit: usual } };
}

/** Names the kept things and passengers, which Outrun never sets down but the player could. False if there are none. */
function hindranceText({ places, input }: Rating): string | false {
  const kept = places.filter((place) => place.thing.keep && !isSetDown(place)).map(({ thing }) => thing.name);
  const names = input.passengers.map(({ name }) => name);
  const hindrances = [
    kept.length > 0 && t("outrun.keeps", { things: listText(kept) }),
    names.length > 0 && t("outrun.bears", { names }),
  ];
  return hindrances.some(Boolean) && sentencesText([...hindrances, t("outrun.noHelpElse")]);
}

function planEscapes(pursuer: Speed, first: DropFirst) {
  return walkers(currentParty()).flatMap(({ who, free }) => {
    const rating = mayObserve(who) && ratingOf(who);
    if (!rating || !free?.speed.walk) return [];
    const walk = convertDistance(free.speed.unit, pursuer.walk, pursuer.unit);
    const { hostSlows } = rating.input;
    const plan = hostSlows ? null : escapeFrom(walk, rating, free.speed, first);
    const portions = plan?.shed ?? [];
    const speed = forecast(() => setDownMove(who, portions))?.of(who)?.speed;
    if (!speed) return [];
    const outcome = chaseOutcome(walk, free.speed, speed);
    const hindrance = hostSlows
      ? outcome !== "faster" && t("outrun.hostSlows")
      : plan?.isWeighedDown && hindranceText(rating);
    return { who, outcome, speed, portions, hindrance };
  });
}

/** What each member must shed to get away. */
export class OutrunWindow extends BurthenWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "burthen-outrun",
    window: { title: "BURTHEN.outrun.title", icon: "fa-solid fa-person-running" },
    position: { width: 600 },
  };

  static override PARTS: WindowParts = { body: { template: templatePath("outrun"), scrollable: [".burthen-scroll"] } };

  #typed = "";
  #first: DropFirst = "treasure";
  /** As last rendered, so that nothing is set down that the user has not seen. */
  #escapes: ReturnType<typeof planEscapes> = [];

  override readonly needsExpedition = true;

  override onActorChanged(): void {
    this.redraw();
  }

  protected context(): object {
    const read = this.#typed.trim() ? readSpeed(this.#typed, partyPace(currentParty())?.speed.unit ?? "ft") : null;
    const pursuer = read && "value" in read ? read.value : null;
    this.#escapes = pursuer ? planEscapes(pursuer, this.#first) : [];
    const rows = this.#escapes.map(({ who, outcome, speed, portions, hindrance }) => ({
      uuid: who.uuid,
      key: idPart(who),
      name: nameOf(who),
      outcome: t(`outrun.${outcome}`),
      isCaught: outcome === "caught",
      speed: speedText(speed),
      things:
        portions.length > 0
          ? portionsText(portions)
          : hindrance || t(outcome === "caught" ? "outrun.noHelp" : "outrun.nothing"),
      canShed: portions.length > 0 && who.isOwner,
    }));
    return {
      typed: this.#typed,
      example: (host().turnRate?.() ?? 1) > 1 ? t("outrun.example") : "",
      first: this.#first,
      firsts: { treasure: t("outrun.treasureFirst"), gear: t("outrun.gearFirst") },
      fault: read && "fault" in read && phraseText(read.fault),
      caption: pursuer && t("outrun.caption", { speed: speedText(pursuer) }),
      rows,
      canShedAll: rows.filter(({ canShed }) => canShed).length > 1,
    };
  }

  #read(): void {
    const { speed = "", first } = this.fields();
    [this.#typed, this.#first] = [speed, first === "gear" ? "gear" : "treasure"];
    this.redraw();
  }

  protected readonly actions: Record<string, Action> = {
    submit: () => this.#read(),
    read: () => this.#read(),
    shed: ({ dataset }) => {
      const shedding = this.#escapes.filter(({ who }) => who.isOwner && who.uuid === (dataset.uuid ?? who.uuid));
      return makeMove(() => ({
        transfers: shedding.flatMap(({ who, portions }) => setDownMove(who, portions).transfers),
      }));
    },
  };
}
