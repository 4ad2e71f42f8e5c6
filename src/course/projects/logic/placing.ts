/**
 * Checks the Logic project's question on backtracking search that maintains arc consistency. The student's function
 * places each ghost on a cell of its domain so that every rule between two ghosts holds. It also lists its guesses,
 * none of which may be one that arc consistency had ruled out. A path is a guess with the earlier guesses that it rests
 * on.
 *
 * A `Propagation` is one way to narrow the domains: `assume` after a guess, and `refute` after a guess has failed. A
 * guess `isOpen` while it is still worth making. The question's `judge` checks one puzzle, and runs the student's
 * function through `ask`.
 */
import * as v from "valibot";
import { times } from "../grids.ts";
import { formatValue, type Question, type WrongAnswer } from "../question.ts";
import type { Cell } from "./cells.ts";
import {
  type GuessOutcome,
  judgeGuesses,
  meritOfGuesses,
  misshapenSearch,
  type Path,
  type Propagation,
  readSearchTrace,
  searchPicture,
} from "./guesses.ts";
import {
  arcsOf,
  argumentsOf,
  type Domains,
  drawOutOfSight,
  drawPuzzle,
  drawRing,
  makeConsistent,
  type PlacementPuzzle,
  PUZZLE_CASES,
  revise,
  satisfiesRule,
} from "./puzzles.ts";
import { drawUntil, withItem } from "./random-cases.ts";

type Guess = [ghost: number, cell: Cell];
type DomainPropagation = Propagation<Domains, Guess>;

/** A search that narrows the domains with `afterGuess` and `afterFailure`. Domains of null are a dead end. */
function searchBy(
  start: Domains | null,
  afterGuess: (domains: Domains, ghost: number) => Domains | null,
  afterFailure: (domains: Domains) => Domains | null,
): DomainPropagation {
  const isOpen: DomainPropagation["isOpen"] = (domains, [ghost, cell]) => domains[ghost].includes(cell);
  return {
    start,
    assume: (domains, [ghost, cell]) =>
      isOpen(domains, [ghost, cell]) ? afterGuess(withItem(domains, ghost, [cell]), ghost) : null,
    refute(domains, [ghost, cell]) {
      const others = domains[ghost].filter((other) => other !== cell);
      return afterFailure(withItem(domains, ghost, others));
    },
    isOpen,
    isSolved: (domains) => domains.every((domain) => domain.length === 1),
  };
}

function withArcConsistency({ domains, rules }: PlacementPuzzle): DomainPropagation {
  const arcs = arcsOf(rules);
  const conclude = (narrowed: Domains): Domains | null => makeConsistent(narrowed, arcs);
  return searchBy(conclude(domains), conclude, conclude);
}

/** Searches that propagate too little, by the message for a student whose guesses fit one of them. */
function weakerPropagations(puzzle: PlacementPuzzle): Record<string, DomainPropagation> {
  const right = withArcConsistency(puzzle);
  const arcsTo = (ghost: number) => arcsOf(puzzle.rules).filter(({ head }) => head === ghost);
  const forwardChecking = searchBy(
    puzzle.domains,
    (domains, ghost) => revise(domains, arcsTo(ghost)),
    // With no arcs to revise, this only checks that no domain is empty.
    (domains) => revise(domains, []),
  );
  return {
    "You check only the rules about the ghost that you have just placed. What they remove may remove more.":
      forwardChecking,
    "You make the domains consistent at the start, but after a guess you check only that ghost's rules.": {
      ...forwardChecking,
      start: right.start,
    },
    "You make the domains consistent after each guess, but not before the first.": {
      ...right,
      start: puzzle.domains,
    },
  };
}

/** What is wrong with the student's placement, or null if it is right. */
function wrongPlacement({ domains, rules }: PlacementPuzzle, answer: unknown): WrongAnswer | null {
  const expected = "a list with a cell for each ghost that keeps every rule, or no way (None, or null)";
  const got = formatValue(answer);
  if (!v.is(v.pipe(v.array(v.number()), v.length(domains.length)), answer)) return { expected, got };
  const stray = answer.findIndex((cell, ghost) => !domains[ghost].includes(cell));
  if (stray >= 0) return { expected, got, symptom: `You put ghost ${stray} on a cell that is not in its domain.` };
  const broken = rules.find((rule) => !satisfiesRule(rule, answer[rule.first], answer[rule.second]));
  if (!broken) return null;
  return { expected, got, symptom: `Your placement breaks the rule for ghosts ${broken.first} and ${broken.second}.` };
}

/** What a path leads to, for the picture of the search. "2@7" is ghost 2 on cell 7. */
function outcomeOf(puzzle: PlacementPuzzle, path: Path<Guess>): GuessOutcome {
  const { start, assume, isSolved } = withArcConsistency(puzzle);
  let before: Domains | null = puzzle.domains;
  let after = start;
  for (const guess of path) {
    before = after;
    after &&= assume(after, guess);
  }
  const guess = path.at(-1);
  const isNewlyForced = (ghost: number): boolean =>
    ghost !== guess?.[0] && after?.[ghost].length === 1 && before?.[ghost].length !== 1;
  let end: GuessOutcome["end"];
  if (!after) end = "dead end";
  else if (isSolved(after)) end = "solved";
  return {
    label: guess?.join("@") ?? "",
    forced: (after ?? []).flatMap(([cell], ghost) => (isNewlyForced(ghost) ? `${ghost}@${cell}` : [])),
    end,
  };
}

function canBePlaced(propagation: DomainPropagation, domains: Domains | null): boolean {
  if (!domains) return false;
  const ghost = domains.findIndex((domain) => domain.length > 1);
  return (
    ghost < 0 || domains[ghost].some((cell) => canBePlaced(propagation, propagation.assume(domains, [ghost, cell])))
  );
}

/** Whether there is a placement, although most of the first guesses that arc consistency leaves open would fail. */
function hasTraps(puzzle: PlacementPuzzle): boolean {
  const propagation = withArcConsistency(puzzle);
  const { start, assume } = propagation;
  if (!start || !canBePlaced(propagation, start)) return false;
  const guesses = start.flatMap((domain, ghost) => domain.map((cell): Guess => [ghost, cell]));
  const failing = guesses.filter((guess) => !canBePlaced(propagation, assume(start, guess)));
  return failing.length > guesses.length / 2;
}

export const placing: Question<PlacementPuzzle> = {
  id: "placing",
  title: "Placing the ghosts",
  points: 4,
  // How a puzzle is shown to the student, and how a failing one is shrunk.
  ...PUZZLE_CASES,
  cases(random) {
    const keepsEveryDomain = (puzzle: PlacementPuzzle): boolean => withArcConsistency(puzzle).start !== null;
    // To draw a puzzle is to pick one at random.
    const draw = (ghostCount: number) => () => {
      const cellsPerDomain = 5;
      const ruleCount = ghostCount + 1;
      return drawPuzzle(random, ghostCount, cellsPerDomain, ruleCount);
    };
    // In these puzzles, no ghost may share a row or a column with another.
    const drawHiding = (ghostCount: number) => () => {
      const cellsPerDomain = 4;
      return drawOutOfSight(random, ghostCount, cellsPerDomain);
    };
    return [
      ...times(12, (index) => drawUntil(draw(3 + Math.floor(index / 4)), keepsEveryDomain)),
      ...times(2, () => drawUntil(draw(4), (puzzle) => !keepsEveryDomain(puzzle))),
      // In a ring, the rules link the ghosts (here 7 to 9 of them) in a cycle.
      ...times(3, (index) => drawRing(random, 7 + index)),
      ...times(2, () => drawUntil(drawHiding(5), keepsEveryDomain)),
      ...times(6, () => drawUntil(drawHiding(4), hasTraps)),
    ];
  },
  async judge(puzzle, ask) {
    const [value] = (await ask({ name: "placeGhosts", calls: [argumentsOf(puzzle)] })).values;
    const guess = v.tuple([v.picklist([...puzzle.domains.keys()]), v.number()]);
    const search = readSearchTrace(value, guess);
    if (!search) {
      const expected =
        "a pair: the placement, and a list of paths, each of which is a list of pairs of a ghost and a cell";
      return { failure: misshapenSearch(value, guess, expected) };
    }
    const { answer, paths, hasAnswer } = search;
    const failure =
      (hasAnswer ? wrongPlacement(puzzle, answer) : null) ??
      judgeGuesses(search, withArcConsistency(puzzle), weakerPropagations(puzzle));
    const legend = "2@7 puts ghost 2 on cell 7. A ghost with one cell left is forced.";
    return {
      failure,
      tally: [paths.length],
      picture: () => searchPicture(paths, (path) => outcomeOf(puzzle, path), legend),
    };
  },
  // This reads each case's `tally`, its number of guesses, to choose the case whose search is pictured.
  merit: meritOfGuesses,
};
