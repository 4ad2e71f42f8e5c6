/** Draws random formulas (lists of clauses) as test cases for a student's SAT solver, and shows and shrinks them. */
import type { Random } from "../../../core/random.ts";
import { shuffled, times } from "../grids.ts";
import type { TestCase } from "../question.ts";
import { type Clause, formatAsTyped, type Literal, propagate, variablesIn } from "./clauses.ts";
import { drawUntil, subsetsOf, withItem, withOneLess } from "./random-cases.ts";
import { Solver } from "./solver.ts";

const CLAUSES_IN_A_LINE = 5;
const MAX_LINES = 10;

export interface Formula extends TestCase {
  readonly clauses: readonly Clause[];
}

function isSatisfiable(clauses: readonly Clause[]): boolean {
  return new Solver(clauses).solve();
}

/** One literal of each variable, with random signs and in a random order. */
function drawLiterals(random: Random, variableCount: number): Literal[] {
  const variables = times(variableCount, (index) => index + 1);
  return shuffled(variables, random).map((variable) => (random.below(2) === 0 ? variable : -variable));
}

/**
 * Random clauses of two or three literals, about as many as leave an even chance of a model. Unit propagation alone
 * finds no contradiction in them. `unitClauseCount` is the number of one-literal clauses to add.
 */
export function drawRandomClauses(
  random: Random,
  variableCount: number,
  hasModel: boolean,
  unitClauseCount = 0,
): Clause[] {
  const drawClause = (size: number): Clause => drawLiterals(random, variableCount).slice(0, size);
  function draw(): Clause[] {
    const longer = times(3 * variableCount, () => drawClause(2 + random.below(2)));
    return shuffled([...times(unitClauseCount, () => drawClause(1)), ...longer], random);
  }
  return drawUntil(draw, (clauses) => isSatisfiable(clauses) === hasModel && !propagate(clauses, []).falseClause);
}

/**
 * A formula made of packs. A pack is a ring of literals that each imply the next, so one guess forces them all.
 * Further clauses ban every mix of values for the packs, or all but one. With unit propagation, p packs take at most
 * 2^(p + 1) − 2 guesses in any order. Without it, the guesses grow exponentially with the size of a pack.
 */
export function drawPacks(random: Random, packCount: number, size: number, hasModel: boolean): Clause[] {
  const literals = drawLiterals(random, packCount * size);
  const packs = times(packCount, (index) => literals.slice(index * size, (index + 1) * size));
  const rings = packs.flatMap((pack) => pack.map((literal, index) => [-literal, pack[(index + 1) % size]]));
  const bans = subsetsOf(packs).map((chosen) =>
    packs.map((pack) => random.pick(pack) * (chosen.includes(pack) ? -1 : 1)),
  );
  const clauses = [...rings, ...shuffled(bans, random).slice(hasModel ? 1 : 0)];
  return shuffled(clauses, random).map((clause) => shuffled(clause, random));
}

export function showFormula({ clauses }: Formula): string[] {
  const lines = times(Math.ceil(clauses.length / CLAUSES_IN_A_LINE), (line) =>
    clauses
      .slice(line * CLAUSES_IN_A_LINE, (line + 1) * CLAUSES_IN_A_LINE)
      .map(formatAsTyped)
      .join(" "),
  );
  if (lines.length > MAX_LINES) return [`${clauses.length} clauses over ${variablesIn(clauses).length} variables`];
  return lines.length > 0 ? lines : ["no clauses"];
}

/** Smaller formulas to try when one fails: with a variable set, with a clause left out, or with a clause shortened. */
export function* simplerFormulas({ clauses, seed }: Formula): Generator<Formula> {
  for (const literal of variablesIn(clauses).flatMap((variable) => [variable, -variable])) {
    const open = clauses.filter((clause) => !clause.includes(literal));
    const left = open.map((clause) => clause.filter((other) => other !== -literal));
    if (left.every((clause) => clause.length > 0)) yield { clauses: left, seed };
  }
  for (const fewer of withOneLess(clauses)) yield { clauses: fewer, seed };
  for (const [index, clause] of clauses.entries()) {
    if (clause.length < 2) continue;
    for (const shorter of withOneLess(clause)) yield { clauses: withItem(clauses, index, shorter), seed };
  }
}
