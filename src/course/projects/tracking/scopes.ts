/**
 * Works out what an order of variable elimination costs, with no need for the factors' numbers. A factor's scope is the
 * set of its variables, which are numbered from 0. To eliminate a variable, the factors that mention it are joined, and
 * the cost is the number of rows in that join.
 */
import { sum } from "../../../inference/distribution.ts";

/** A set of variables, with one bit for each. */
type VariableSet = number;

function setOf(variables: readonly number[]): VariableSet {
  return variables.reduce((set, variable) => set | (1 << variable), 0);
}

/** The scopes that are left at some point of an elimination. */
export class Scopes {
  /** The variables that are still to be eliminated. */
  readonly hidden: readonly number[];

  /** The number of values of each variable. */
  private readonly sizes: readonly number[];
  private readonly scopes: readonly VariableSet[];

  private constructor(sizes: readonly number[], scopes: readonly VariableSet[], hidden: readonly number[]) {
    this.sizes = sizes;
    this.scopes = scopes;
    this.hidden = hidden;
  }

  /** The scopes before any elimination. Every variable but the query is to be eliminated. */
  static atStart(sizes: readonly number[], scopes: readonly (readonly number[])[], query: number): Scopes {
    const hidden = [...sizes.keys()].filter((variable) => variable !== query);
    return new Scopes(sizes, scopes.map(setOf), hidden);
  }

  /** The variables of the join that eliminating a variable needs now. */
  joined(variable: number): number[] {
    return this.membersOf(this.joinedSet(variable));
  }

  /** The number of rows in the join that eliminates a variable. */
  rows(variable: number): number {
    return this.joined(variable).reduce((product, each) => product * this.sizes[each], 1);
  }

  /** The number of rows in the factor that is left when a variable has been eliminated. */
  rowsLeft(variable: number): number {
    return this.rows(variable) / this.sizes[variable];
  }

  /** The number of pairs of variables that eliminating this one would bring into one factor for the first time. */
  newPairs(variable: number): number {
    const together = this.joinedSet(variable);
    const newNeighborCounts = this.membersOf(together).map(
      (each) => this.membersOf(together & ~this.joinedSet(each)).length,
    );
    return sum(newNeighborCounts) / 2;
  }

  /**
   * The scopes once a variable is eliminated. With `leavesFactor` false, this imitates a student's mistake of
   * forgetting the new factor.
   */
  after(variable: number, leavesFactor = true): Scopes {
    const bit = 1 << variable;
    const scopes = this.scopes.filter((scope) => (scope & bit) === 0);
    if (leavesFactor) scopes.push(this.joinedSet(variable) & ~bit);
    const hidden = this.hidden.filter((each) => each !== variable);
    return new Scopes(this.sizes, scopes, hidden);
  }

  private joinedSet(variable: number): VariableSet {
    const bit = 1 << variable;
    let joined = 0;
    for (const scope of this.scopes) if (scope & bit) joined |= scope;
    return joined;
  }

  private membersOf(set: VariableSet): number[] {
    const members: number[] = [];
    for (let variable = 0; set >> variable !== 0; variable++) if (set & (1 << variable)) members.push(variable);
    return members;
  }
}

/** A way to work through the variables: it always takes one whose cost is lowest. */
export interface GreedyRule {
  cost(scopes: Scopes, variable: number): number;
  /** The scopes that the rule goes by for its next choice. By default they are the true ones. */
  next?(scopes: Scopes, variable: number): Scopes;
}

/** The variables that a rule may take next. */
export function cheapest(scopes: Scopes, rule: GreedyRule): number[] {
  const costs = scopes.hidden.map((variable) => rule.cost(scopes, variable));
  const lowest = Math.min(...costs);
  return scopes.hidden.filter((_, index) => costs[index] === lowest);
}

/** The rows of each join, when the variables are eliminated in this order. */
export function rowsAlong(start: Scopes, order: readonly number[]): number[] {
  let scopes = start;
  return order.map((variable) => {
    const rows = scopes.rows(variable);
    scopes = scopes.after(variable);
    return rows;
  });
}

/** The largest join that a rule can come to, however it breaks its ties. */
export function worstRows(start: Scopes, rule: GreedyRule): number {
  // The cost of what is left depends on which variables are gone, and not on the order in which they went.
  const known = new Map<VariableSet, number>();
  function worstFrom(scopes: Scopes): number {
    const key = setOf(scopes.hidden);
    let worst = known.get(key);
    if (worst !== undefined) return worst;
    worst = 0;
    for (const variable of cheapest(scopes, rule)) {
      worst = Math.max(worst, scopes.rows(variable), worstFrom(scopes.after(variable)));
    }
    known.set(key, worst);
    return worst;
  }
  return worstFrom(start);
}
