import { Refusal } from "../../foundry/notify";
import type { Move } from "../../rules/moves/move";
import { planSteps } from "../mover/plan";
import { type Assumptions, type Forecast, forecastEdits } from "../rating/forecast";

/** What `makeMove(describe)` would lead to. Null if the move would be refused. */
export const forecast = (describe: () => Move, assumed?: Assumptions): Forecast | null =>
  unlessRefused(() => forecastEdits(planSteps(describe()), assumed));

export function unlessRefused(foresee: () => Forecast): Forecast | null {
  try {
    return foresee();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
