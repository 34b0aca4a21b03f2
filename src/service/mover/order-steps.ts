/** The seam through which higher floors put steps of their own, such as moving the clock, into a journal. */
import { messageOf, Refusal } from "../../foundry/notify";
import { t } from "../../foundry/text";
import type { Move } from "../../rules/moves/move";
import type { StepState } from "../../rules/moves/steps";
import type { Journal, OrderStep } from "../../storage/moves";
import { moveOptions } from "./notes";
import type { StepRef } from "./proof";

/** `data` is JSON from a stored note, so each function parses it. `options` go with every write. */
export interface StepKind {
  /** Reads the step's proof from the world. */
  stateOf(data: unknown, ref: StepRef): StepState;
  /** Must store the proof in the same write as the change. */
  send(data: unknown, ref: StepRef, options: object): Promise<unknown>;
  /** Once a step without this has landed, the order only goes forwards: a failure leaves it open for the next try. */
  reverse?(data: unknown, ref: StepRef, options: object): Promise<unknown>;
}

/** A move of gear and further steps. Wave 0 goes beside the last wave of gear, so its steps must have a reverse. */
export interface Order {
  readonly move?: Move | undefined;
  readonly steps: readonly OrderStep[];
}

export type StepKinds = Readonly<Record<string, StepKind>>;

const loaders: (() => StepKinds | Promise<StepKinds>)[] = [];

/** Call before `watchMoves`. `load` is called only for a journal that has such steps, so it may use `import()`. */
export function provideStepKinds(load: (typeof loaders)[number]): void {
  loaders.push(load);
}

/** A step of a journal, with the code of its kind. */
export interface LoadedStep {
  readonly wave: number;
  state(): StepState;
  send(): Promise<unknown>;
  readonly reverse: (() => Promise<unknown> | undefined) | undefined;
}

export async function loadOrderSteps({ id, steps, orderSteps }: Journal): Promise<LoadedStep[]> {
  if (orderSteps.length === 0) return [];
  const kinds: StepKinds = Object.assign({}, ...(await Promise.all(loaders.map((load) => load()))));
  return orderSteps.map(({ kind: name, wave, data }, place) => {
    const [kind, ref] = [kinds[name], { id, index: steps.length + place }];
    if (!kind) throw new Refusal("move.unfinished");
    return {
      wave,
      state: () => kind.stateOf(data, ref),
      send: () => kind.send(data, ref, moveOptions({ journal: id })),
      reverse: kind.reverse && (() => kind.reverse?.(data, ref, moveOptions({ journal: id, isBack: true }))),
    };
  });
}

export const orderWavesOf = (steps: readonly LoadedStep[]): LoadedStep[][] =>
  [...new Set(steps.map(({ wave }) => wave))]
    .sort((a, b) => a - b)
    .map((at) => steps.filter(({ wave }) => wave === at));

/** Sends those that are due, all at once. Resolves to the reason if one of them did not land. */
export async function sendOrderWave(wave: readonly LoadedStep[]): Promise<string | null> {
  const isDue = (step: LoadedStep) => step.state() === "due";
  const results = await Promise.allSettled(wave.filter(isDue).map(async (step) => step.send()));
  if (!wave.some(isDue)) return null;
  const failure = results.find((result) => result.status === "rejected");
  return failure ? messageOf(failure.reason) : t("move.cancelled");
}
