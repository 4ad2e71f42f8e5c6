/**
 * The SAT solver with which the Logic project finds the models of a student's clauses. It uses conflict-driven clause
 * learning with two watched literals. Learning a clause from each dead end keeps it from repeating the same failure for
 * each value of variables that do not matter. A guess is what the literature calls a decision.
 */
import type { Clause, Literal } from "./clauses.ts";

/** Work is counted in visits to clauses, and not in time, so that a mark is the same on every machine. */
const MAX_VISITS = 30_000_000;

/** Thrown when a solver has used up its `MAX_VISITS`. */
export class TooHardError extends Error {}

/**
 * Inside the solver, variables are numbered from 0. The code 2n says that variable n is true, and 2n + 1 that it is
 * false.
 */
type LiteralCode = number;

const negation = (code: LiteralCode): LiteralCode => code ^ 1;
const variableOf = (code: LiteralCode): number => code >> 1;

export class Solver {
  /** The solver's number for each of the caller's variables. */
  private readonly numbers = new Map<number, number>();
  /** By code: whether it is true now, and the clauses that must be looked at when it turns false. */
  private readonly isTrue: boolean[] = [];
  private readonly watchers: LiteralCode[][][] = [];
  /** By variable: how many guesses stood when it was set, and the clause that forced it. */
  private readonly levels: number[] = [];
  private readonly reasons: (LiteralCode[] | null)[] = [];
  /** The codes that are true, oldest first, and where in that list each guess stands. */
  private readonly trail: LiteralCode[] = [];
  private readonly guessPlaces: number[] = [];
  /** How many codes of the trail have been propagated. */
  private propagatedCount = 0;
  /** The variables in the order of guessing. Those of the latest dead end come first. */
  private order: number[] = [];
  /** Every variable before this place in `order` has a value. */
  private firstUnset = 0;
  private isContradictory = false;
  private visits = 0;

  constructor(clauses: readonly Clause[]) {
    for (const clause of clauses) this.add(clause);
  }

  add(clause: Clause): void {
    this.undoTo(0);
    const codes = [...new Set(clause)].map((literal) => this.codeOf(literal));
    const open = codes.filter((code) => !this.isTrue[negation(code)]);
    if (open.length === 0) this.isContradictory = true;
    else if (!open.some((code) => this.isTrue[code])) this.store(open);
  }

  /** Whether there is a model in which these literals are true. If so, `holds` reads it. Throws TooHardError. */
  solve(assumed: readonly Literal[] = []): boolean {
    this.undoTo(0);
    const wanted = assumed.map((literal) => this.codeOf(literal));
    while (!this.isContradictory) {
      const falseClause = this.propagate();
      if (falseClause) {
        this.learnFrom(falseClause);
        continue;
      }
      const guess = wanted.find((code) => !this.isTrue[code]) ?? this.nextGuess();
      if (guess === undefined) return true;
      if (this.isTrue[negation(guess)]) return false;
      this.guessPlaces.push(this.trail.length);
      this.set(guess, null);
    }
    return false;
  }

  /**
   * Whether a variable is true in the model that `solve` has just found. A variable that is in no clause counts as
   * false.
   */
  holds(variable: number): boolean {
    const number = this.numbers.get(variable);
    return number !== undefined && this.isTrue[2 * number];
  }

  private codeOf(literal: Literal): LiteralCode {
    let number = this.numbers.get(Math.abs(literal));
    if (number === undefined) {
      number = this.numbers.size;
      this.numbers.set(Math.abs(literal), number);
      this.isTrue.push(false, false);
      this.watchers.push([], []);
      this.levels.push(0);
      this.reasons.push(null);
      this.order.push(number);
    }
    return literal > 0 ? 2 * number : 2 * number + 1;
  }

  /** A clause is watched at its first two codes. It can force nothing until one of those turns false. */
  private store(clause: LiteralCode[]): void {
    if (clause.length === 1) this.set(clause[0], null);
    else for (const code of clause.slice(0, 2)) this.watchers[code].push(clause);
  }

  private set(code: LiteralCode, reason: LiteralCode[] | null): void {
    this.isTrue[code] = true;
    this.levels[variableOf(code)] = this.guessPlaces.length;
    this.reasons[variableOf(code)] = reason;
    this.trail.push(code);
  }

  /** Takes back every guess but the first `level` of them, with all that they forced. */
  private undoTo(level: number): void {
    if (this.guessPlaces.length <= level) return;
    for (const code of this.trail.splice(this.guessPlaces[level])) this.isTrue[code] = false;
    this.guessPlaces.length = level;
    this.propagatedCount = this.trail.length;
    this.firstUnset = 0;
  }

  private nextGuess(): LiteralCode | undefined {
    for (; this.firstUnset < this.order.length; this.firstUnset++) {
      const code = 2 * this.order[this.firstUnset];
      if (!this.isTrue[code] && !this.isTrue[negation(code)]) return negation(code);
    }
    return undefined;
  }

  /** Sets all that is forced. Returns a clause that has turned false, if one has. */
  private propagate(): LiteralCode[] | null {
    while (this.propagatedCount < this.trail.length) {
      const falseCode = negation(this.trail[this.propagatedCount]);
      this.propagatedCount++;
      const watchers = this.watchers[falseCode];
      this.visits += 1 + watchers.length;
      if (this.visits > MAX_VISITS) throw new TooHardError();
      for (let index = watchers.length - 1; index >= 0; index--) {
        const clause = watchers[index];
        if (this.tryMoveWatch(clause, falseCode)) {
          watchers[index] = watchers[watchers.length - 1];
          watchers.pop();
        } else if (this.isTrue[negation(clause[0])]) return clause;
        else if (!this.isTrue[clause[0]]) this.set(clause[0], clause);
      }
    }
    return null;
  }

  /**
   * Moves the watch from `falseCode`, which has turned false, to a code that is not false, and says whether it did. A
   * clause that is already true keeps its watch. Either way, the other watched code ends up at index 0.
   */
  private tryMoveWatch(clause: LiteralCode[], falseCode: LiteralCode): boolean {
    if (clause[0] === falseCode) clause[0] = clause[1];
    clause[1] = falseCode;
    if (this.isTrue[clause[0]]) return false;
    for (let place = 2; place < clause.length; place++) {
      if (this.isTrue[negation(clause[place])]) continue;
      clause[1] = clause[place];
      clause[place] = falseCode;
      this.watchers[clause[1]].push(clause);
      return true;
    }
    return false;
  }

  /**
   * Replaces each forced literal of a false clause by its reasons, newest first, until only one is left from the latest
   * guess. The clause that results forces that one the other way, as soon as the older ones are false.
   */
  private learnFrom(falseClause: LiteralCode[]): void {
    const level = this.guessPlaces.length;
    if (level === 0) {
      this.isContradictory = true;
      return;
    }
    const levelOf = (code: LiteralCode): number => this.levels[variableOf(code)];
    const involved = new Set<number>();
    const older: LiteralCode[] = [];
    // This counts the involved variables that were set since the latest guess, and are still to be replaced.
    let recentCount = 0;
    let place = this.trail.length;
    let clause = falseClause;
    do {
      for (const code of clause) {
        if (involved.has(variableOf(code))) continue;
        involved.add(variableOf(code));
        if (levelOf(code) === level) recentCount++;
        else if (levelOf(code) > 0) older.push(code);
      }
      do place--;
      while (!involved.has(variableOf(this.trail[place])));
      clause = this.reasons[variableOf(this.trail[place])] ?? [];
      recentCount--;
    } while (recentCount > 0);

    older.sort((a, b) => levelOf(b) - levelOf(a));
    const learned = [negation(this.trail[place]), ...older];
    this.undoTo(older.length > 0 ? levelOf(older[0]) : 0);
    this.store(learned);
    if (older.length > 0) this.set(learned[0], learned);
    this.order = [...involved, ...this.order.filter((variable) => !involved.has(variable))];
    this.visits += this.order.length;
  }
}
