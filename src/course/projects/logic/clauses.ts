/**
 * Defines the clauses of propositional logic as the Logic project's students see them, and plain unit propagation,
 * against which their searches are measured. A clause is a list of literals, of which at least one must be true.
 */
import * as v from "valibot";

/** 3 says that variable 3 is true, and -3 that it is false. */
export type Literal = number;
export type Clause = readonly Literal[];

export const LITERAL = v.pipe(
  v.number(),
  v.safeInteger(),
  v.check((literal) => literal !== 0),
);

export function variablesIn(clauses: readonly Clause[]): number[] {
  return [...new Set(clauses.flat().map(Math.abs))].sort((a, b) => a - b);
}

export function isSatisfied(clause: Clause, literals: ReadonlySet<Literal>): boolean {
  return clause.some((literal) => literals.has(literal));
}

/** The result of unit propagation. */
export interface Propagated {
  /** The literals that were assumed, and then those that were forced, in that order. */
  readonly literals: ReadonlySet<Literal>;
  /** A clause all of whose literals are false, if propagation met one. */
  readonly falseClause?: Clause;
}

/** Unit propagation: whenever a clause has only one literal left that is not false, that literal is set to true. */
export function propagate(clauses: readonly Clause[], assumed: Iterable<Literal>): Propagated {
  const literals = new Set(assumed);
  let sizeBefore: number;
  do {
    sizeBefore = literals.size;
    for (const clause of clauses) {
      const notFalse = clause.filter((literal) => !literals.has(-literal));
      if (notFalse.length === 0) return { literals, falseClause: clause };
      if (notFalse.length === 1) literals.add(notFalse[0]);
    }
  } while (literals.size > sizeBefore);
  return { literals };
}

/**
 * Whether these literals satisfy every clause once pure literals are added. A literal is pure if its negation is in no
 * open clause, which is one that is not yet satisfied.
 */
export function isSettled(clauses: readonly Clause[], literals: ReadonlySet<Literal>): boolean {
  const open = clauses.filter((clause) => !isSatisfied(clause, literals));
  const usable = new Set(open.flat().filter((literal) => !literals.has(-literal)));
  const pure = [...usable].filter((literal) => !usable.has(-literal));
  if (pure.length === 0) return open.length === 0;
  return isSettled(open, new Set([...literals, ...pure]));
}

/** Writes a value, such as a list of clauses, as a student would type it. */
export function formatAsTyped(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(formatAsTyped).join(", ")}]` : JSON.stringify(value);
}
