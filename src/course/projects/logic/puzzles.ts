/** Ghosts to place under rules between pairs of them, and arc consistency over those rules. */
import type { Random } from "../../../core/random.ts";
import { trueReading } from "../../../inference/readings.ts";
import { verbatim } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Seeded } from "../question.ts";
import { type Cell, Rectangle } from "./cells.ts";
import { written } from "./clauses.ts";
import { withItem, withOneLess } from "./drawing.ts";

export const BOARD = new Rectangle(4, 4);

/** Each says where the second ghost is from the first, given the offset between them. */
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

export interface Rule {
  readonly first: number;
  readonly second: number;
  readonly relation: Relation;
}

export type Domains = readonly (readonly Cell[])[];

export interface Puzzle extends Seeded {
  readonly domains: Domains;
  readonly rules: readonly Rule[];
}

/** A rule, read in one direction: each cell of the tail needs a partner among those of the head. */
export interface Arc {
  readonly tail: number;
  readonly head: number;
  allows(tailCell: Cell, headCell: Cell): boolean;
}

export function keeps({ relation }: Rule, firstCell: Cell, secondCell: Cell): boolean {
  return RELATIONS[relation](...BOARD.offset(firstCell, secondCell));
}

export function forwardArc(rule: Rule): Arc {
  return { tail: rule.first, head: rule.second, allows: (tailCell, headCell) => keeps(rule, tailCell, headCell) };
}

export function backwardArc(rule: Rule): Arc {
  return { tail: rule.second, head: rule.first, allows: (tailCell, headCell) => keeps(rule, headCell, tailCell) };
}

export function arcsOf(rules: readonly Rule[]): Arc[] {
  return rules.flatMap((rule) => [forwardArc(rule), backwardArc(rule)]);
}

/** Goes through the arcs once. Null means that a domain is empty. */
export function revise(given: Domains, arcs: readonly Arc[]): Domains | null {
  const domains = [...given];
  for (const { tail, head, allows } of arcs)
    domains[tail] = domains[tail].filter((cell) => domains[head].some((partner) => allows(cell, partner)));
  return domains.some((domain) => domain.length === 0) ? null : domains;
}

export function makeConsistent(domains: Domains, arcs: readonly Arc[]): Domains | null {
  const revised = revise(domains, arcs);
  return revised && revised.flat().length < domains.flat().length ? makeConsistent(revised, arcs) : revised;
}

function pairsOf(rule: Rule, domains: Domains): Cell[][] {
  const pairs = domains[rule.first].flatMap((one) => domains[rule.second].map((other) => [one, other]));
  return pairs.filter(([one, other]) => keeps(rule, one, other));
}

/** The domains and the rules, as a student is given them. */
export function argumentsOf({ domains, rules }: Puzzle): unknown[] {
  const given = rules.map((rule) => ({ first: rule.first, second: rule.second, pairs: pairsOf(rule, domains) }));
  return [verbatim(domains), given];
}

export function inWords({ first, second, relation }: Rule): string {
  return `ghost ${second} is ${relation} ghost ${first}`;
}

function drawCells(random: Random, count: number): Cell[] {
  return shuffled(BOARD.cells, random)
    .slice(0, count)
    .sort((a, b) => a - b);
}

export function drawPuzzle(random: Random, ghostCount: number, cellCount: number, ruleCount: number): Puzzle {
  const couples = times(ghostCount, (one) => times(one, (other) => shuffled([one, other], random))).flat();
  const rules = shuffled(couples, random)
    .slice(0, ruleCount)
    .map(([first, second]) => ({ first, second, relation: random.pick(ANY_RELATION) }));
  return { domains: times(ghostCount, () => drawCells(random, cellCount)), rules, seed: random.below(2 ** 31) };
}

/** Ghosts that must all keep out of each other's sight. Such rules remove little until some ghosts are placed. */
export function drawHiding(random: Random, ghostCount: number, cellCount: number): Puzzle {
  const puzzle = drawPuzzle(random, ghostCount, cellCount, Number.POSITIVE_INFINITY);
  return { ...puzzle, rules: puzzle.rules.map((rule) => ({ ...rule, relation: "out of the row and column of" })) };
}

/** A ring of ghosts on two cells, each apart from the next. Any guess settles all, but only if it is followed right round. */
export function drawRing(random: Random, ghostCount: number): Puzzle {
  const cells = drawCells(random, 2);
  const ghosts = shuffled(
    times(ghostCount, (ghost) => ghost),
    random,
  );
  const rules = ghosts.map(
    (first, index): Rule => ({ first, second: ghosts[(index + 1) % ghostCount], relation: "on another cell than" }),
  );
  return { domains: ghosts.map(() => cells), rules: shuffled(rules, random), seed: random.below(2 ** 31) };
}

function showPuzzle({ domains, rules }: Puzzle): string[] {
  return [
    ...domains.map((domain, ghost) => `ghost ${ghost} may be on ${written(domain)}`),
    ...rules.map((rule) => `first ${rule.first}, second ${rule.second}, pairs ${written(pairsOf(rule, domains))}`),
  ];
}

function* simplerPuzzles(puzzle: Puzzle): Generator<Puzzle> {
  const { domains, rules, seed } = puzzle;
  for (const [gone, fewer] of domains.length > 2 ? withOneLess(domains).entries() : []) {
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

export const PUZZLE_CASES = {
  part: 2,
  legend: "Cells are numbered in reading order, on a board of 4 by 4. Each rule lists the pairs that it allows.",
  show: showPuzzle,
  simpler: simplerPuzzles,
  isSound: ({ domains }: Puzzle): boolean => domains.some((domain) => domain.length > 1),
} as const;
