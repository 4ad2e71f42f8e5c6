/**
 * Checks that a student's backtracking search makes no needless guess. A guess is a value that the search tries for a
 * variable, and propagation sets the values that are then forced. The student's code lists its guesses, in any order
 * that it likes, and we replay them with our own propagation. They pass if propagation would have spared none of them,
 * and together they prove the answer. So the mark does not depend on time, on luck or on how the code is written.
 */
import * as v from "valibot";
import { indexOfLargest } from "../../../inference/distribution.ts";
import type { Picture, TreePictureNode } from "../pictures.ts";
import { causesAmong, formatValue, type PartialCredit, type WrongAnswer } from "../question.ts";
import { formatAsTyped } from "./clauses.ts";

const MAX_GUESSES_PICTURED = 60;
/** A tree of about so many guesses has dead ends to show, and still fits a screen. */
const GUESSES_IN_A_GOOD_PICTURE = 6;

/** The earlier guesses that still stand, oldest first, and then one new guess. */
export type Path<Guess> = readonly Guess[];

/** One way to draw conclusions. A state of null is a dead end. */
export interface Propagation<State, Guess> {
  /** What is known before any guess. */
  readonly start: State | null;
  /** What follows from a guess. */
  assume(state: State, guess: Guess): State | null;
  /** What follows once a guess has failed. */
  refute(state: State, guess: Guess): State | null;
  /** Whether a guess is still worth making. */
  isOpen(state: State, guess: Guess): boolean;
  isSolved(state: State): boolean;
}

/** What the student's search reports: one path for each guess that it made, and whether it found a solution. */
export interface SearchTrace<Guess> {
  readonly paths: readonly Path<Guess>[];
  readonly hasAnswer: boolean;
}

const FLAWS = {
  "out of order": "A path must list the guesses that still stand, oldest first, and then one new guess.",
  "below a dead end": "You go on guessing where propagation has reached a dead end.",
  needless: "You make a guess that propagation has already settled.",
  "given up": "You leave a branch that your guesses have not shown to be a dead end.",
  unfinished: "Your guesses do not lead to your answer. List every guess, also those that fail.",
} as const;

interface Flaw<Guess> {
  readonly kind: keyof typeof FLAWS;
  readonly path: Path<Guess>;
}

interface SearchNode<State, Guess> {
  readonly path: Path<Guess>;
  /** What the path alone leads to. Every right search knows this much, so it decides which guesses are needless. */
  readonly state: State | null;
  /** What the path leads to once failed guesses are counted too. It is null when the branch is proved hopeless. */
  remaining: State | null;
}

/** Replays a search, and returns the first thing that is wrong with it, or null. */
export function firstFlaw<State, Guess>(
  { paths, hasAnswer }: SearchTrace<Guess>,
  { start, assume, refute, isOpen, isSolved }: Propagation<State, Guess>,
): Flaw<Guess> | null {
  const stack: SearchNode<State, Guess>[] = [{ path: [], state: start, remaining: start }];
  const top = (): SearchNode<State, Guess> => stack[stack.length - 1];
  function backtrack(): void {
    const { path } = top();
    stack.pop();
    const parent = top();
    parent.remaining &&= refute(parent.remaining, path[path.length - 1]);
  }

  const seen = new Set<string>();
  for (const path of paths) {
    const parent = stack[path.length - 1];
    if (!parent || formatAsTyped(parent.path) !== formatAsTyped(path.slice(0, -1)) || seen.has(formatAsTyped(path)))
      return { kind: "out of order", path };
    seen.add(formatAsTyped(path));
    while (top() !== parent) {
      if (top().remaining) return { kind: "given up", path: top().path };
      backtrack();
    }
    const guess = path[path.length - 1];
    if (!parent.state) return { kind: "below a dead end", path };
    if (!isOpen(parent.state, guess)) return { kind: "needless", path };
    stack.push({
      path,
      state: assume(parent.state, guess),
      remaining: parent.remaining && assume(parent.remaining, guess),
    });
  }

  while (stack.length > 1 && !top().remaining) backtrack();
  const { path, remaining } = top();
  if (!hasAnswer) return remaining ? { kind: "given up", path } : null;
  return remaining && isSolved(remaining) ? null : { kind: "unfinished", path };
}

/** A path without the steps that those before them had settled. Its last step stays, as that is the guess itself. */
function withoutForced<State, Guess>(path: Path<Guess>, propagation: Propagation<State, Guess>): Path<Guess> {
  const guesses: Guess[] = [];
  let state = propagation.start;
  for (const step of path.slice(0, -1)) {
    if (!state || !propagation.isOpen(state, step)) continue;
    guesses.push(step);
    state = propagation.assume(state, step);
  }
  return [...guesses, ...path.slice(-1)];
}

/**
 * What is wrong with the guesses, or null. `weaker` has ways to propagate too little, by the message for a student
 * whose guesses would be right for that way.
 */
export function judgeGuesses<State, Guess>(
  search: SearchTrace<Guess>,
  propagation: Propagation<State, Guess>,
  weaker: Readonly<Record<string, Propagation<State, Guess>>>,
): WrongAnswer | null {
  const flaw = firstFlaw(search, propagation);
  if (!flaw) return null;
  const { paths, hasAnswer } = search;
  const { kind, path } = flaw;
  const neverBacktracks = paths.length > 0 && paths.every(({ length }, index) => length === index + 1);
  const mistakesMade = {
    "You give up at the first dead end. Take the latest guess back, and try what is left.":
      kind === "given up" && !hasAnswer && neverBacktracks,
    "Every path in your list is the same. If they share one list that goes on changing, store a copy.":
      kind === "out of order" && paths.every((other) => formatAsTyped(other) === formatAsTyped(path)),
    "Your paths hold forced steps too. A path lists only guesses.":
      kind === "out of order" &&
      !firstFlaw({ hasAnswer, paths: paths.map((each) => withoutForced(each, propagation)) }, propagation),
  };
  const causes = [...causesAmong(weaker, (way) => !firstFlaw(search, way)), ...causesAmong(mistakesMade, Boolean)];
  const place = path.length > 0 ? `under ${formatAsTyped(path)}` : "from the start";
  const expectations = {
    "out of order": `no path ${formatAsTyped(path)} at that place in the list, as the paths before it do not lead there`,
    "below a dead end": `no guess ${formatAsTyped(path)}, as there is a dead end before it`,
    needless: `no guess ${formatAsTyped(path)}, as its last step is settled by then`,
    "given up": `more to be tried ${place}`,
    unfinished: `more guesses ${place}, as propagation does not finish there`,
  };
  return { expected: expectations[kind], got: `the guesses ${formatValue(paths)}`, symptom: FLAWS[kind], causes };
}

/** The answer and the guesses in what the student returned, if it has that shape. */
export function readSearchTrace<Guess>(
  value: unknown,
  guess: v.GenericSchema<Guess>,
): (SearchTrace<Guess> & { answer: unknown }) | null {
  if (!v.is(v.tuple([v.unknown(), v.array(v.array(guess))]), value)) return null;
  const [answer, paths] = value;
  return { answer, paths, hasAnswer: answer !== null };
}

/** What to say of a value in which `readSearchTrace` finds no search. */
export function misshapenSearch<Guess>(value: unknown, guess: v.GenericSchema<Guess>, expected: string): WrongAnswer {
  const isFlat = v.is(v.tuple([v.unknown(), v.array(guess)]), value);
  const causes = isFlat ? ["You list each guess alone. Write it as a path, after the guesses that it rests on."] : [];
  return { expected, got: formatValue(value), causes, symptom: "What you return does not have the right shape." };
}

/**
 * The result when every case has passed: the full `share` of the points, and the case to picture (`about`). Each case's
 * tally holds one number, its guesses, and the first argument holds the sum of those.
 */
export function meritOfGuesses([guesses]: readonly number[], tallies: readonly (readonly number[])[]): PartialCredit {
  const closeness = tallies.map(([count]) => -Math.abs(count - GUESSES_IN_A_GOOD_PICTURE));
  const index = indexOfLargest(closeness);
  const message = `Right in all ${tallies.length} cases, with ${guesses} guesses and not one needless.`;
  return { share: 1, message, about: { index, title: "One of your searches" } };
}

/** What a path leads to, in the words of the picture. */
export interface GuessOutcome {
  /** The last guess of the path. */
  readonly label: string;
  /** The values that propagation sets after that guess. */
  readonly forced: readonly string[];
  readonly end?: "dead end" | "solved";
}

const END_CAPTIONS = { solved: " That solves it.", "dead end": " That is a dead end." } as const;

/** Pictures a search as a tree that grows by one guess at each step. */
export function searchPicture<Guess>(
  paths: readonly Path<Guess>[],
  outcomeOf: (path: Path<Guess>) => GuessOutcome,
  legend: string,
): Picture {
  const branches: TreePictureNode[] = [];
  const captions: string[] = [];
  /** For each guess that stands, the depth at which the next guess hangs, below its forced steps. */
  const depths = [0];
  for (const [step, path] of [[], ...paths.slice(0, MAX_GUESSES_PICTURED)].entries()) {
    if (step > 0 && (path.length === 0 || path.length >= depths.length)) break;
    const { label, forced, end } = outcomeOf(path);
    const depth = depths[path.length];
    branches.push({ depth, step, label: step === 0 ? "start" : label });
    for (const [index, each] of forced.entries())
      branches.push({ depth: depth + 1 + index, step, label: each, isForced: true });
    if (end) {
      const mark = end === "solved" ? ({ label: "✓", tint: "good" } as const) : ({ label: "✗", tint: "bad" } as const);
      branches.push({ depth: depth + 1 + forced.length, step, isForced: true, ...mark });
    }
    depths.length = path.length + 1;
    depths.push(depth + 1 + forced.length);
    const opening = step === 0 ? "Before any guess" : `You guess ${label}`;
    const forcing = forced.length > 0 ? `propagation forces ${forced.join(", ")}` : "nothing is forced";
    const ending = end ? END_CAPTIONS[end] : "";
    captions.push(`${opening}: ${forcing}.${ending}`);
  }
  return {
    kind: "tree",
    branches,
    captions,
    legend: `A dotted line is a forced step, ✗ a dead end and ✓ a solution. ${legend}`,
  };
}
