import { walk } from "../../stand-in/applications/ruler.js";
import { html, panel } from "./panel.js";
import { tokenOf } from "./party.js";

const SQUARES = 30;

function cssColour({ color = 0, alpha = 1 }) {
  return `rgb(from #${Number(color).toString(16).padStart(6, "0")} r g b / ${alpha})`;
}

/** A straight walk by the selected token, each square in the colour that its ruler gives it. */
export function ruler(table) {
  function markup() {
    const title = html`<h2>Drag ruler</h2>`;
    const token = table.selected && tokenOf(table.selected)?.object;
    if (!token?.isOwner) return html`${title}<p class="hint">Select a token that you own.</p>`;
    const { distance, units } = canvas.grid;
    const { ruler: own } = token;
    const [, ...path] = walk(Array.from({ length: SQUARES }, (_, at) => (at + 1) * distance));
    const squares = path.map((waypoint, j) => {
      const colour = cssColour(own._getGridHighlightStyle(waypoint, { i: 0, j }));
      const label = own._getWaypointLabelContext(waypoint, {});
      return html`<li style="background: ${colour}" data-tooltip-text="${label.cost.total} ${label.cost.units}">${waypoint.measurement.distance}</li>`;
    });
    return html`${title}<p class="hint">Each square of a move, in ${units}, as ${token.name} would see it while dragging.
      ${!token.inCombat && "Start a combat to see walking and running range."}</p><ol>${squares}</ol>`;
  }
  return panel("#practice-ruler", markup);
}
