/** Chooses, of all the calls that were made in a case, those that a debug script has to make again. */
import type { CallRequest, Special } from "../../../guests/services/calls.ts";
import type { Exchange } from "../attempt.ts";

/** One call, with all that the guest knew when it made it. */
export interface Step {
  readonly exchange: Exchange;
  readonly request: CallRequest;
  readonly args: readonly unknown[];
  readonly common: readonly unknown[];
  readonly store: Readonly<Record<string, unknown>>;
  /** Whether the script shows this call's result. Other calls only lead up to those. */
  readonly isShown: boolean;
}

/**
 * `wrongCalls` are indexes into the values of the last exchange, which by default are all shown. If the code draws
 * random numbers, each call depends on those before it in its exchange.
 */
export function stepsToRepeat(
  exchanges: readonly Exchange[],
  wrongCalls: readonly number[] | undefined,
  usesRandom: boolean,
): Step[] {
  const steps: Step[] = [];
  const neededObjects = new Set<string>();
  // A later step is always known to be needed before an earlier one is looked at.
  for (const step of allSteps(exchanges, wrongCalls).reverse()) {
    const { keep, on } = step.request;
    const specials = specialsIn([...step.args, ...step.common]);
    const objects = specials.flatMap((special) => (special.$ === "kept" ? special.name : []));
    if (on !== undefined) objects.push(on);

    const later = steps.at(-1);
    const sharesDraws = usesRandom && later?.exchange === step.exchange;
    const sharesChance = later?.common === step.common && specials.some((special) => special.$ === "chance");
    const touchesNeeded = [keep, ...objects].some((name) => name !== undefined && neededObjects.has(name));
    if (!step.isShown && !sharesDraws && !sharesChance && !touchesNeeded) continue;

    steps.push(step);
    if (keep !== undefined) neededObjects.delete(keep);
    for (const name of objects) neededObjects.add(name);
  }
  return steps.reverse();
}

function allSteps(exchanges: readonly Exchange[], wrongCalls: readonly number[] | undefined): Step[] {
  const steps: Step[] = [];
  let common: Step["common"] = [];
  let store: Step["store"] = {};
  for (const exchange of exchanges) {
    const firstIndex = steps.length;
    for (const request of exchange.requests) {
      if (!request.keepsCommon) common = [...(request.common ?? [])];
      if (request.store) store = { ...store, ...request.store };
      for (const args of request.calls) {
        const isShown = exchange === exchanges.at(-1) && (wrongCalls?.includes(steps.length - firstIndex) ?? true);
        steps.push({ exchange, request, args, common, store, isShown });
      }
    }
  }
  return steps;
}

/** The special values in some data. It does not look inside them, as tables can be large. */
function specialsIn(data: unknown): Special[] {
  if (typeof data !== "object" || data === null) return [];
  return "$" in data ? [data as Special] : Object.values(data).flatMap(specialsIn);
}
