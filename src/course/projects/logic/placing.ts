/** Backtracking that keeps the domains arc consistent. It is judged by its placement and by its guesses. */
import * as v from "valibot";
import { times } from "../grids.ts";
import { type Failure, type Question, shown } from "../question.ts";
import type { Cell } from "./cells.ts";
import { drawUntil, withItem } from "./drawing.ts";
import {
  judgeGuesses,
  meritOfGuesses,
  misshapenSearch,
  type Outcome,
  type Path,
  type Propagation,
  searchIn,
  searchPicture,
} from "./guesses.ts";
import {
  arcsOf,
  argumentsOf,
  type Domains,
  drawHiding,
  drawPuzzle,
  drawRing,
  keeps,
  makeConsistent,
  PUZZLE_CASES,
  type Puzzle,
  revise,
} from "./puzzles.ts";

type Guess = [ghost: number, cell: Cell];
type Way = Propagation<Domains, Guess>;

/** A search that draws its conclusions with `afterGuess` and `afterFailure`. */
function searchBy(
  start: Domains | null,
  afterGuess: (domains: Domains, ghost: number) => Domains | null,
  afterFailure: (domains: Domains) => Domains | null,
): Way {
  const isOpen: Way["isOpen"] = (domains, [ghost, cell]) => domains[ghost].includes(cell);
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

function withArcConsistency({ domains, rules }: Puzzle): Way {
  const arcs = arcsOf(rules);
  const conclude = (narrowed: Domains): Domains | null => makeConsistent(narrowed, arcs);
  return searchBy(conclude(domains), conclude, conclude);
}

function lazierWays(puzzle: Puzzle): Record<string, Way> {
  const right = withArcConsistency(puzzle);
  const arcsTo = (ghost: number) => arcsOf(puzzle.rules).filter(({ head }) => head === ghost);
  const forwardChecking = searchBy(
    puzzle.domains,
    (domains, ghost) => revise(domains, arcsTo(ghost)),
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

function wrongPlacement({ domains, rules }: Puzzle, answer: unknown): Failure | null {
  const expected = "a list with a cell for each ghost that keeps every rule, or no way (None, or null)";
  const got = shown(answer);
  if (!v.is(v.pipe(v.array(v.number()), v.length(domains.length)), answer)) return { expected, got };
  const stray = answer.findIndex((cell, ghost) => !domains[ghost].includes(cell));
  if (stray >= 0) return { expected, got, symptom: `You put ghost ${stray} on a cell that is not in its domain.` };
  const broken = rules.find((rule) => !keeps(rule, answer[rule.first], answer[rule.second]));
  if (!broken) return null;
  return { expected, got, symptom: `Your placement breaks the rule for ghosts ${broken.first} and ${broken.second}.` };
}

function outcomeOf(puzzle: Puzzle, path: Path<Guess>): Outcome {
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
  return {
    label: guess?.join("@") ?? "",
    forced: (after ?? []).flatMap(([cell], ghost) => (isNewlyForced(ghost) ? `${ghost}@${cell}` : [])),
    end: after ? (isSolved(after) ? "solved" : undefined) : "dead end",
  };
}

function canBePlaced(way: Way, domains: Domains | null): boolean {
  if (!domains) return false;
  const ghost = domains.findIndex((domain) => domain.length > 1);
  return ghost < 0 || domains[ghost].some((cell) => canBePlaced(way, way.assume(domains, [ghost, cell])));
}

/** Whether there is a placement, although most of the first guesses that arc consistency leaves open would fail. */
function hasTraps(puzzle: Puzzle): boolean {
  const way = withArcConsistency(puzzle);
  const { start, assume } = way;
  if (!start || !canBePlaced(way, start)) return false;
  const guesses = start.flatMap((domain, ghost) => domain.map((cell): Guess => [ghost, cell]));
  return guesses.filter((guess) => !canBePlaced(way, assume(start, guess))).length > guesses.length / 2;
}

export const placing: Question<Puzzle> = {
  id: "placing",
  title: "Placing the ghosts",
  points: 4,
  ...PUZZLE_CASES,
  cases(random) {
    const survives = (puzzle: Puzzle): boolean => withArcConsistency(puzzle).start !== null;
    const draw = (ghosts: number) => () => drawPuzzle(random, ghosts, 5, ghosts + 1);
    return [
      ...times(12, (index) => drawUntil(draw(3 + Math.floor(index / 4)), survives)),
      ...times(2, () => drawUntil(draw(4), (puzzle) => !survives(puzzle))),
      ...times(3, (index) => drawRing(random, 7 + index)),
      ...times(2, () => drawUntil(() => drawHiding(random, 5, 4), survives)),
      ...times(6, () => drawUntil(() => drawHiding(random, 4, 4), hasTraps)),
    ];
  },
  async judge(puzzle, ask) {
    const [value] = (await ask({ name: "placeGhosts", calls: [argumentsOf(puzzle)] })).values;
    const guess = v.tuple([v.picklist([...puzzle.domains.keys()]), v.number()]);
    const search = searchIn(value, guess);
    if (!search) {
      const expected =
        "a pair: the placement, and a list of paths, each of which is a list of pairs of a ghost and a cell";
      return { failure: misshapenSearch(value, guess, expected) };
    }
    const { answer, paths, hasAnswer } = search;
    const failure =
      (hasAnswer ? wrongPlacement(puzzle, answer) : null) ??
      judgeGuesses(search, withArcConsistency(puzzle), lazierWays(puzzle));
    const legend = "2@7 puts ghost 2 on cell 7. A ghost with one cell left is forced.";
    return {
      failure,
      tally: [paths.length],
      picture: () => searchPicture(paths, (path) => outcomeOf(puzzle, path), legend),
    };
  },
  merit: meritOfGuesses,
};
