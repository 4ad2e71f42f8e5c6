/**
 * Makes the constraint satisfaction puzzles of the Logic project, and enforces arc consistency on them. In a puzzle,
 * ghosts are to be placed on the numbered cells of a board. Each ghost has a domain (the cells where it may stand), and
 * each rule restricts where two ghosts stand in relation to each other.
 */
import type { Random } from "../../../core/random.ts";
import { trueReading } from "../../../inference/readings.ts";
import { verbatim } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { TestCase } from "../question.ts";
import { type Cell, Rectangle } from "./cells.ts";
import { formatAsTyped } from "./clauses.ts";
import { withItem, withOneLess } from "./random-cases.ts";

export const BOARD = new Rectangle(4, 4);

/**
 * Each says where the second ghost is from the first, given the offset between them. The colors are ranges of distance,
 * as the sensor of the game Ghost Buster reports them.
 */
const RELATIONS = {
  "on another cell than": (dx: number, dy: number) => dx !== 0 || dy !== 0,
  "out of the row and column of": (dx: number, dy: number) => dx !== 0 && dy !== 0,
  "at an orange distance from": (dx: number, dy: number) => trueReading(dx, dy).color === "orange",
  "at a yellow distance from": (dx: number, dy: number) => trueReading(dx, dy).color === "yellow",
  "north-east of": (dx: number, dy: number) => trueReading(dx, dy).direction === "NE",
  "farther west than": (dx: number) => dx < 0,
  "farther south than": (_: number, dy: number) => dy > 0,
};
type Relation = keyof typeof RELATIONS;
const ANY_RELATION = Object.keys(RELATIONS) as Relation[];

/** A constraint between two ghosts, which are given by their indexes. */
export interface Rule {
  readonly first: number;
  readonly second: number;
  readonly relation: Relation;
}

/** The cells where each ghost may stand, by the index of the ghost. */
export type Domains = readonly (readonly Cell[])[];

export interface PlacementPuzzle extends TestCase {
  readonly domains: Domains;
  readonly rules: readonly Rule[];
}

/** A rule, read in one direction: each cell of the tail ghost needs a partner among the cells of the head ghost. */
export interface Arc {
  readonly tail: number;
  readonly head: number;
  allows(tailCell: Cell, headCell: Cell): boolean;
}

export function satisfiesRule({ relation }: Rule, firstCell: Cell, secondCell: Cell): boolean {
  return RELATIONS[relation](...BOARD.offset(firstCell, secondCell));
}

export function forwardArc(rule: Rule): Arc {
  return {
    tail: rule.first,
    head: rule.second,
    allows: (tailCell, headCell) => satisfiesRule(rule, tailCell, headCell),
  };
}

export function backwardArc(rule: Rule): Arc {
  return {
    tail: rule.second,
    head: rule.first,
    allows: (tailCell, headCell) => satisfiesRule(rule, headCell, tailCell),
  };
}

export function arcsOf(rules: readonly Rule[]): Arc[] {
  return rules.flatMap((rule) => [forwardArc(rule), backwardArc(rule)]);
}

/** Goes through the arcs once, and removes the cells that have no partner. Null means that a domain is empty. */
export function revise(given: Domains, arcs: readonly Arc[]): Domains | null {
  const domains = [...given];
  for (const { tail, head, allows } of arcs)
    domains[tail] = domains[tail].filter((cell) => domains[head].some((partner) => allows(cell, partner)));
  return domains.some((domain) => domain.length === 0) ? null : domains;
}

/** Revises the domains until nothing more is removed. Null means that a domain is empty. */
export function makeConsistent(domains: Domains, arcs: readonly Arc[]): Domains | null {
  const revised = revise(domains, arcs);
  return revised && revised.flat().length < domains.flat().length ? makeConsistent(revised, arcs) : revised;
}

/** The pairs of cells that a rule allows. */
function pairsOf(rule: Rule, domains: Domains): Cell[][] {
  const pairs = domains[rule.first].flatMap((one) => domains[rule.second].map((other) => [one, other]));
  return pairs.filter(([one, other]) => satisfiesRule(rule, one, other));
}

/** The domains and the rules, as a student is given them. `verbatim` keeps inner lists as lists in Python. */
export function argumentsOf({ domains, rules }: PlacementPuzzle): unknown[] {
  const given = rules.map((rule) => ({ first: rule.first, second: rule.second, pairs: pairsOf(rule, domains) }));
  return [verbatim(domains), given];
}

export function ruleInWords({ first, second, relation }: Rule): string {
  return `ghost ${second} is ${relation} ghost ${first}`;
}

function randomCells(random: Random, count: number): Cell[] {
  return shuffled(BOARD.cells, random)
    .slice(0, count)
    .sort((a, b) => a - b);
}

/** Makes a random puzzle, with `cellCount` cells in each ghost's domain. */
export function drawPuzzle(random: Random, ghostCount: number, cellCount: number, ruleCount: number): PlacementPuzzle {
  const couples = times(ghostCount, (one) => times(one, (other) => shuffled([one, other], random))).flat();
  const rules = shuffled(couples, random)
    .slice(0, ruleCount)
    .map(([first, second]) => ({ first, second, relation: random.pick(ANY_RELATION) }));
  return { domains: times(ghostCount, () => randomCells(random, cellCount)), rules, seed: random.below(2 ** 31) };
}

/** Ghosts that must all keep out of each other's sight. Such rules remove little until some ghosts are placed. */
export function drawOutOfSight(random: Random, ghostCount: number, cellCount: number): PlacementPuzzle {
  const puzzle = drawPuzzle(random, ghostCount, cellCount, Number.POSITIVE_INFINITY);
  return { ...puzzle, rules: puzzle.rules.map((rule) => ({ ...rule, relation: "out of the row and column of" })) };
}

/**
 * A ring of ghosts that share two cells, where each must differ from the next. One guess settles them all, but only if
 * it is propagated around the whole ring.
 */
export function drawRing(random: Random, ghostCount: number): PlacementPuzzle {
  const cells = randomCells(random, 2);
  const ghosts = shuffled(
    times(ghostCount, (ghost) => ghost),
    random,
  );
  const rules = ghosts.map(
    (first, index): Rule => ({ first, second: ghosts[(index + 1) % ghostCount], relation: "on another cell than" }),
  );
  return { domains: ghosts.map(() => cells), rules: shuffled(rules, random), seed: random.below(2 ** 31) };
}

function showPuzzle({ domains, rules }: PlacementPuzzle): string[] {
  return [
    ...domains.map((domain, ghost) => `ghost ${ghost} may be on ${formatAsTyped(domain)}`),
    ...rules.map(
      (rule) => `first ${rule.first}, second ${rule.second}, pairs ${formatAsTyped(pairsOf(rule, domains))}`,
    ),
  ];
}

function* simplerPuzzles(puzzle: PlacementPuzzle): Generator<PlacementPuzzle> {
  const { domains, rules, seed } = puzzle;
  const withOneGhostLess = domains.length > 2 ? withOneLess(domains) : [];
  for (const [gone, fewer] of withOneGhostLess.entries()) {
    const renumbered = (ghost: number): number => (ghost > gone ? ghost - 1 : ghost);
    const left = rules.filter(({ first, second }) => first !== gone && second !== gone);
    const moved = left.map((rule) => ({ ...rule, first: renumbered(rule.first), second: renumbered(rule.second) }));
    yield { domains: fewer, rules: moved, seed };
  }
  if (rules.length > 1) for (const fewer of withOneLess(rules)) yield { ...puzzle, rules: fewer };
  for (const [ghost, domain] of domains.entries()) {
    if (domain.length < 2) continue;
    for (const fewer of withOneLess(domain)) yield { ...puzzle, domains: withItem(domains, ghost, fewer) };
  }
}

/** The fields that both questions on these puzzles share: how a test case is shown, and how a failing one is shrunk. */
export const PUZZLE_CASES = {
  part: 2, // The project has two parts.
  legend: "Cells are numbered in reading order, on a board of 4 by 4. Each rule lists the pairs that it allows.",
  show: showPuzzle,
  simpler: simplerPuzzles,
  isValidCase: ({ domains }: PlacementPuzzle): boolean => domains.some((domain) => domain.length > 1),
} as const;
