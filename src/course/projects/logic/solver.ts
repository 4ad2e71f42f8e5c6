/**
 * The checker's own SAT solver, which finds the models of a student's clauses. It learns a clause from each dead end, so
 * that helper variables which do not matter cannot make it repeat the same failure for each of their values.
 */
import type { Clause, Literal } from "./clauses.ts";

/** Work is counted in visits to clauses, and not in time, so that a mark is the same on every machine. */
const MAX_VISITS = 30_000_000;

export class TooHard extends Error {}

/** Inside the solver, variables are numbered from 0. The code 2n says that variable n is true, and 2n + 1 that it is false. */
type Code = number;

const negation = (code: Code): Code => code ^ 1;
const variableOf = (code: Code): number => code >> 1;

export class Solver {
  private readonly numbers = new Map<number, number>();
  /** By code: whether it is true now, and the clauses that must be looked at when it turns false. */
  private readonly isTrue: boolean[] = [];
  private readonly watchers: Code[][][] = [];
  /** By variable: how many guesses stood when it was set, and the clause that forced it. */
  private readonly levels: number[] = [];
  private readonly reasons: (Code[] | null)[] = [];
  /** The codes that are true, oldest first, and where in that list each guess stands. */
  private readonly trail: Code[] = [];
  private readonly guessPlaces: number[] = [];
  private propagatedCount = 0;
  /** The variables in the order of guessing. Those of the latest dead end come first. */
  private order: number[] = [];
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

  /** Whether there is a model in which these literals are true. If so, `holds` reads it. Throws TooHard. */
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

  /** A variable that is in no clause counts as false. */
  holds(variable: number): boolean {
    const number = this.numbers.get(variable);
    return number !== undefined && this.isTrue[2 * number];
  }

  private codeOf(literal: Literal): Code {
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
  private store(clause: Code[]): void {
    if (clause.length === 1) this.set(clause[0], null);
    else for (const code of clause.slice(0, 2)) this.watchers[code].push(clause);
  }

  private set(code: Code, reason: Code[] | null): void {
    this.isTrue[code] = true;
    this.levels[variableOf(code)] = this.guessPlaces.length;
    this.reasons[variableOf(code)] = reason;
    this.trail.push(code);
  }

  private undoTo(level: number): void {
    if (this.guessPlaces.length <= level) return;
    for (const code of this.trail.splice(this.guessPlaces[level])) this.isTrue[code] = false;
    this.guessPlaces.length = level;
    this.propagatedCount = this.trail.length;
    this.firstUnset = 0;
  }

  private nextGuess(): Code | undefined {
    for (; this.firstUnset < this.order.length; this.firstUnset++) {
      const code = 2 * this.order[this.firstUnset];
      if (!this.isTrue[code] && !this.isTrue[negation(code)]) return negation(code);
    }
    return undefined;
  }

  /** Sets all that is forced. Returns a clause that has turned false, if one has. */
  private propagate(): Code[] | null {
    while (this.propagatedCount < this.trail.length) {
      const lost = negation(this.trail[this.propagatedCount++]);
      const watchers = this.watchers[lost];
      this.visits += 1 + watchers.length;
      if (this.visits > MAX_VISITS) throw new TooHard();
      for (let index = watchers.length - 1; index >= 0; index--) {
        const clause = watchers[index];
        if (this.movesWatch(clause, lost)) {
          watchers[index] = watchers[watchers.length - 1];
          watchers.pop();
        } else if (this.isTrue[negation(clause[0])]) return clause;
        else if (!this.isTrue[clause[0]]) this.set(clause[0], clause);
      }
    }
    return null;
  }

  /** Watches another code in place of `lost`, if need be and one is not false. The other watched code is left first. */
  private movesWatch(clause: Code[], lost: Code): boolean {
    if (clause[0] === lost) clause[0] = clause[1];
    clause[1] = lost;
    if (this.isTrue[clause[0]]) return false;
    for (let place = 2; place < clause.length; place++) {
      if (this.isTrue[negation(clause[place])]) continue;
      clause[1] = clause[place];
      clause[place] = lost;
      this.watchers[clause[1]].push(clause);
      return true;
    }
    return false;
  }

  /**
   * Replaces each forced literal of a false clause by its reasons, newest first, until only one is left from the latest
   * guess. The clause that results forces that one the other way, as soon as the older ones are false.
   */
  private learnFrom(falseClause: Code[]): void {
    const level = this.guessPlaces.length;
    if (level === 0) {
      this.isContradictory = true;
      return;
    }
    const levelOf = (code: Code): number => this.levels[variableOf(code)];
    const involved = new Set<number>();
    const older: Code[] = [];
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
