/** Clauses as students see them, and the plain unit propagation that their searches are measured against. */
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

export interface Propagated {
  /** The literals that were assumed, and then those that were forced, in that order. */
  readonly literals: ReadonlySet<Literal>;
  /** A clause all of whose literals are false, if propagation met one. */
  readonly falseClause?: Clause;
}

export function propagate(clauses: readonly Clause[], assumed: Iterable<Literal>): Propagated {
  const literals = new Set(assumed);
  let sizeBefore: number;
  do {
    sizeBefore = literals.size;
    for (const clause of clauses) {
      const left = clause.filter((literal) => !literals.has(-literal));
      if (left.length === 0) return { literals, falseClause: clause };
      if (left.length === 1) literals.add(left[0]);
    }
  } while (literals.size > sizeBefore);
  return { literals };
}

/** Whether some literals satisfy every clause, with the help of pure literals: those whose negation is in no open clause. */
export function isSettled(clauses: readonly Clause[], literals: ReadonlySet<Literal>): boolean {
  const open = clauses.filter((clause) => !isSatisfied(clause, literals));
  const usable = new Set(open.flat().filter((literal) => !literals.has(-literal)));
  const pure = [...usable].filter((literal) => !usable.has(-literal));
  if (pure.length === 0) return open.length === 0;
  return isSettled(open, new Set([...literals, ...pure]));
}

/** Numbers, or lists of them, as a student would type them. */
export function written(value: unknown): string {
  return Array.isArray(value) ? `[${value.map(written).join(", ")}]` : JSON.stringify(value);
}
