/**
 * Chooses which calls to a student's code a debug script has to repeat: those that went wrong, and those that they
 * depend on. A debug script is a stand-alone Python or JavaScript file that repeats a test case on which a student's
 * code failed.
 *
 * An exchange is one round trip to the student's code, with one or more requests. A request calls one function several
 * times. A `Special` is an argument that JSON cannot hold, such as a random generator, and its `$` says which kind:
 * "chance" is a random generator.
 */
import type { CallRequest, Special } from "../../../guests/services/calls.ts";
import type { Exchange } from "../attempt.ts";

/** One call to the student's code, with all that is needed to make it again. */
export interface CallStep {
  readonly exchange: Exchange;
  readonly request: CallRequest;
  readonly args: readonly unknown[];
  /** The arguments that follow `args`, and that several calls share. */
  readonly common: readonly unknown[];
  /** The data that has been sent so far, which arguments can refer to by name. */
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
): CallStep[] {
  const steps: CallStep[] = [];
  const neededObjects = new Set<string>();
  // The steps are visited last first, as a step is needed only if a later one depends on it.
  for (const step of allSteps(exchanges, wrongCalls).reverse()) {
    // `keep` names a result that later calls use, and `on` names the kept object whose method is called.
    const { keep, on } = step.request;
    const specials = specialsIn([...step.args, ...step.common]);
    const later = steps.at(-1);
    const sharesDraws = usesRandom && later?.exchange === step.exchange;
    const sharesChance = later?.common === step.common && specials.some((special) => special.$ === "chance");
    const touchesNeeded = [keep, on].some((name) => name !== undefined && neededObjects.has(name));
    if (!step.isShown && !sharesDraws && !sharesChance && !touchesNeeded) continue;

    steps.push(step);
    if (keep !== undefined) neededObjects.delete(keep);
    if (on !== undefined) neededObjects.add(on);
  }
  return steps.reverse();
}

function allSteps(exchanges: readonly Exchange[], wrongCalls: readonly number[] | undefined): CallStep[] {
  const steps: CallStep[] = [];
  let common: CallStep["common"] = [];
  let store: CallStep["store"] = {};
  for (const exchange of exchanges) {
    const firstIndex = steps.length;
    for (const request of exchange.requests) {
      if (!request.keepsCommon) common = [...(request.common ?? [])];
      if (request.store) store = { ...store, ...request.store };
      for (const args of request.calls) {
        const callIndex = steps.length - firstIndex;
        const isWrong = wrongCalls?.includes(callIndex) ?? true;
        const isShown = exchange === exchanges.at(-1) && isWrong;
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
