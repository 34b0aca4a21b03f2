import { mayObserve } from "../../foundry/actors";
import { t } from "../../foundry/text";
import { convertDistance } from "../../rules/penalties";
import { currentRulebook } from "../../service/rating";
import { speedWithPenalties } from "../../service/rating/text";
import { isTracked } from "../../service/rating/tracking";
import { penaltiesOn } from "../../storage/effect";

type Ruler = foundry.canvas.placeables.tokens.TokenRuler;
type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** The line thins with each range, and the label names it, for those who cannot tell the colours apart. */
const RANGES = {
  walk: { color: 0x33bc4e, width: 1.5 },
  run: { color: 0xf1d836, width: 1 },
  beyond: { color: 0xe72124, width: 0.5 },
};

/** Measured distances carry rounding. */
const SLACK = 0.01;

/** Null where the host's own ruler should stand. Flying, swimming and the like have speeds of their own. */
function rangeOf({ token }: Ruler, { action, measurement }: Waypoint): keyof typeof RANGES | null {
  const { actor } = token;
  if (action !== "walk" || !token.inCombat || !actor || !currentRulebook()) return null;
  const speed = isTracked(actor) && mayObserve(actor) && speedWithPenalties(actor, penaltiesOn(actor));
  if (!speed) return null;
  const gridUnit = /^m(?:$|\.|et|èt)/i.test(canvas?.grid?.units ?? "") ? "m" : "ft";
  const cost = convertDistance(speed.unit, Math.min(measurement.cost, Number.MAX_SAFE_INTEGER), gridUnit) - SLACK;
  return cost <= speed.walk ? "walk" : cost <= speed.run ? "run" : "beyond";
}

/** Call in `setup`, when the game system has put its own ruler in place. This only ever draws. */
export function extendRuler(): void {
  const HostRuler = CONFIG.Token.rulerClass as typeof foundry.canvas.placeables.tokens.TokenRuler;

  CONFIG.Token.rulerClass = class BurthenRuler extends HostRuler {
    protected override _getSegmentStyle(waypoint: Waypoint) {
      const style = super._getSegmentStyle(waypoint);
      const range = rangeOf(this, waypoint);
      return range ? { ...style, color: RANGES[range].color, width: style.width * RANGES[range].width } : style;
    }

    protected override _getWaypointStyle(waypoint: Waypoint) {
      const range = rangeOf(this, waypoint);
      return { ...super._getWaypointStyle(waypoint), ...(range && { color: RANGES[range].color }) };
    }

    protected override _getGridHighlightStyle(waypoint: Waypoint, offset: foundry.grid.BaseGrid.Offset3D) {
      const range = rangeOf(this, waypoint);
      return { ...super._getGridHighlightStyle(waypoint, offset), ...(range && { color: RANGES[range].color }) };
    }

    protected override _getWaypointLabelContext(
      waypoint: Waypoint,
      state: foundry.canvas.placeables.tokens.TokenRuler.State,
    ) {
      const label = super._getWaypointLabelContext(waypoint, state);
      const range = rangeOf(this, waypoint);
      if (!label || !range) return label;
      return { ...label, cost: { ...label.cost, units: t(`ruler.${range}`, { units: label.cost.units }) } };
    }
  };
}
