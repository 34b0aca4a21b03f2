const USER_COLOUR = 0x4a7fb5;

/** `foundry.canvas.placeables.tokens.TokenRuler`: the styles that it would draw with, and no drawing. */
export function createTokenRuler({ globals }) {
  return class TokenRuler {
    constructor(token) {
      this.token = token;
    }
    _getSegmentStyle() {
      return { width: 4, color: USER_COLOUR, alpha: 1 };
    }
    _getWaypointStyle() {
      return { radius: 6, color: USER_COLOUR, alpha: 1 };
    }
    _getGridHighlightStyle(waypoint) {
      return waypoint.unreachable ? { alpha: 0 } : { color: USER_COLOUR, alpha: 0.5 };
    }
    /** The first waypoint of a path has no label. */
    _getWaypointLabelContext({ previous, action, measurement }) {
      if (!previous) return;
      const { units } = globals.canvas.grid;
      return {
        action,
        cssClass: "",
        secret: false,
        units,
        distance: { total: String(measurement.distance) },
        cost: { total: String(measurement.cost), units },
      };
    }
  };
}

/** The waypoints of a straight walk, given the distance from the start to each. The start itself comes first. */
export function walk(distances) {
  const path = [0, ...distances].map((distance, index) => ({
    index,
    action: "walk",
    stage: "planned",
    explicit: true,
    unreachable: false,
    measurement: { distance, cost: distance },
  }));
  return path.map((waypoint, at) =>
    Object.assign(waypoint, { previous: path[at - 1] ?? null, next: path[at + 1] ?? null }),
  );
}
