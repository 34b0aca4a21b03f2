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
    const labels = path.map((waypoint) => own._getWaypointLabelContext(waypoint, {}).cost);
    const squares = path.map((waypoint, j) => {
      const colour = cssColour(own._getGridHighlightStyle(waypoint, { i: 0, j }));
      const label = `${labels[j].total} ${labels[j].units}`;
      return html`<li style="background: ${colour}" data-tooltip-text="${label}">${waypoint.measurement.distance}</li>`;
    });
    const limits = labels.filter((label, at) => labels[at + 1] && labels[at + 1].units !== label.units);
    return html`${title}<p class="hint">${token.name}'s move, square by square (${units}).
      ${!token.inCombat && "Start a combat to see walking and running range."}</p><ol>${squares}</ol>
      ${limits.map((limit) => html`<p>Up to ${limit.total} ${limit.units}</p>`)}`;
  }
  return panel("#practice-ruler", markup);
}
