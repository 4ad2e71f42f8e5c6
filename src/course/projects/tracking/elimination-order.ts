/**
 * Checks the Tracking project's question on choosing an order for variable elimination. The student is given each
 * factor's scope (its variables) and each variable's size (its number of values). To eliminate a variable, the factors
 * that mention it are joined. An order passes if no join has more rows than a bound.
 *
 * A `GreedyRule` eliminates the variable of least `cost` at each step. The question's `judge` checks one test case, and
 * runs the student's function through `ask`. `simpler` gives smaller cases, to shrink one that failed.
 */
import type { Random } from "../../../core/random.ts";
import { dictionary, verbatim } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, formatValue, type Question, type TestCase } from "../question.ts";
import { cheapest, type GreedyRule, rowsAlong, Scopes, worstRows } from "./scopes.ts";

const GHOSTS = ["aqua", "lilac", "ruby"];
const SENSORS = ["sensorA", "sensorB"];
const TURNS = 3;
const CELL_COUNTS = [5, 6, 8, 9, 12];
/** On each turn, these are the chances that a ghost depends on another ghost, and that a sensor reads it. */
const CHANCE_OF_FOLLOWING = 0.25;
const CHANCE_OF_READING = 0.6;
/** Each known mistake gets this many cases on which it breaks the bound. */
const CASES_FOR_A_MISTAKE = 2;

interface OrderCase extends TestCase {
  readonly scopes: readonly (readonly string[])[];
  readonly sizes: Readonly<Record<string, number>>;
  /** The one variable that is not eliminated. The others are called hidden. */
  readonly query: string;
}

/**
 * The textbooks' greedy heuristics, which take the smallest join, the smallest new factor, the fewest neighbors or the
 * fewest new edges. The bound lets each of them pass, however it breaks ties.
 */
const TEXTBOOK_RULES: readonly GreedyRule[] = [
  { cost: (scopes, variable) => scopes.rows(variable) },
  { cost: (scopes, variable) => scopes.rowsLeft(variable) },
  { cost: (scopes, variable) => scopes.joined(variable).length },
  { cost: (scopes, variable) => scopes.newPairs(variable) },
];

/** Each mistake is a greedy rule too, which is made from the scopes at the start. */
type Mistake = (start: Scopes) => GreedyRule;

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You take the variables in the order in which they were given.": () => ({ cost: (_, variable) => variable }),
  "You rank the variables once, at the start. Each elimination changes what the others cost.": (start) => ({
    cost: (_, variable) => start.rows(variable),
  }),
  "You forget the new factor that each elimination leaves behind.": () => ({
    cost: (scopes, variable) => scopes.rows(variable),
    // The scopes after an elimination, without the new factor.
    next: (scopes, variable) => scopes.after(variable, false),
  }),
  "You take the costliest variable first. Take the cheapest.": () => ({
    cost: (scopes, variable) => -scopes.rows(variable),
  }),
};

function scopesOf({ scopes, sizes, query }: OrderCase): Scopes {
  const names = Object.keys(sizes);
  const numbered = scopes.map((scope) => scope.map((name) => names.indexOf(name)));
  return Scopes.atStart(Object.values(sizes), numbered, names.indexOf(query));
}

function boundOf(start: Scopes): number {
  return Math.max(...TEXTBOOK_RULES.map((rule) => worstRows(start, rule)));
}

/** The order that a rule gives. Of variables that tie, it takes the one that comes first in `preferred`. */
function orderBy(start: Scopes, rule: GreedyRule, preferred: readonly number[] = start.hidden): number[] {
  let scopes = start;
  return start.hidden.map(() => {
    const [variable] = cheapest(scopes, rule).sort((a, b) => preferred.indexOf(a) - preferred.indexOf(b));
    scopes = rule.next?.(scopes, variable) ?? scopes.after(variable);
    return variable;
  });
}

/**
 * Makes a random Bayes net of three ghosts that walk for some turns. Some are read by a sensor that they share, and
 * some follow another ghost.
 */
function drawNet(random: Random): OrderCase {
  const sizes: [string, number][] = SENSORS.map((sensor) => [sensor, 2 + random.below(2)]);
  const scopes = SENSORS.map((sensor) => [sensor]);
  for (const ghost of GHOSTS) {
    const cells = random.pick(CELL_COUNTS);
    for (let turn = 1; turn <= TURNS; turn++) {
      const name = `${ghost}${turn}`;
      sizes.push([name, cells]);
      const followed =
        random.next() < CHANCE_OF_FOLLOWING ? [random.pick(GHOSTS.filter((other) => other !== ghost))] : [];
      const parents = turn === 1 ? [] : [ghost, ...followed].map((parent) => `${parent}${turn - 1}`);
      scopes.push([...parents, name]);
      if (random.next() < CHANCE_OF_READING) scopes.push([random.pick(SENSORS), name]);
    }
  }
  const query = `${random.pick(GHOSTS)}${TURNS}`;
  return { scopes, sizes: Object.fromEntries(shuffled(sizes, random)), query, seed: random.below(2 ** 31) };
}

/** Makes a random net on which this mistake breaks the bound. */
function drawNetAgainst(mistake: Mistake, random: Random): OrderCase {
  for (;;) {
    const testCase = drawNet(random);
    const start = scopesOf(testCase);
    const largestJoinBy = (rule: GreedyRule): number => Math.max(...rowsAlong(start, orderBy(start, rule)));
    const mistaken = largestJoinBy(mistake(start));
    // The first test is quick, and spares most nets the second.
    if (mistaken > largestJoinBy(TEXTBOOK_RULES[0]) && mistaken > boundOf(start)) return testCase;
  }
}

function withoutVariable(testCase: OrderCase, name: string): OrderCase {
  const scopes = testCase.scopes.map((scope) => scope.filter((each) => each !== name));
  const sizes = Object.entries(testCase.sizes).filter(([each]) => each !== name);
  return { ...testCase, scopes: scopes.filter((scope) => scope.length > 0), sizes: Object.fromEntries(sizes) };
}

function pictureOf(names: readonly string[], start: Scopes, order: readonly number[], bound: number): Picture {
  const alphabetical = [...start.hidden].sort((a, b) => (names[a] < names[b] ? -1 : 1));
  const pointsOf = (rows: readonly number[]): [number, number][] =>
    rows.map((count, step) => [step + 1, Math.log10(count)]);
  return {
    kind: "chart",
    legend: `The size of each join: 3 stands for 1,000 rows. Your order is ${order.map((each) => names[each]).join(", ")}.`,
    xLabel: "Variables eliminated",
    yLabel: "log₁₀ of the rows",
    // A tint is a color: "lamp" is the warm highlight, and "cool" is neutral.
    lines: [
      { name: "Your order", tint: "lamp", points: pointsOf(rowsAlong(start, order)) },
      { name: "Alphabetical order", tint: "cool", points: pointsOf(rowsAlong(start, alphabetical)) },
      { name: "The bound", tint: "bad", points: pointsOf(order.map(() => bound)), style: "dashed" },
    ],
  };
}

export const eliminationOrder: Question<OrderCase> = {
  id: "elimination-order",
  title: "A good order",
  points: 3,
  part: 2, // The project has two parts.
  legend: "Each scope stands in brackets. A ghost's variable is its name and a turn.",
  cases: (random) =>
    Object.values(MISTAKES).flatMap((mistake) => times(CASES_FOR_A_MISTAKE, () => drawNetAgainst(mistake, random))),
  show({ scopes, sizes, query }) {
    const sizesInWords = Object.entries(sizes).map(([name, size]) => `${name} ${size}`);
    const scopesInWords = scopes.map((scope) => `(${scope.join(", ")})`);
    return [`scopes: ${scopesInWords.join(" ")}`, `sizes: ${sizesInWords.join(", ")}`, `query: ${query}`];
  },
  simpler(testCase) {
    const hidden = Object.keys(testCase.sizes).filter((name) => name !== testCase.query);
    return hidden.length > 1 ? hidden.map((name) => withoutVariable(testCase, name)) : [];
  },
  async judge(testCase, ask) {
    const { scopes, sizes, query } = testCase;
    const names = Object.keys(sizes);
    const start = scopesOf(testCase);
    const bound = boundOf(start);
    // In Python, `verbatim` keeps inner lists as lists, and `dictionary` makes a dict.
    const calls = [[verbatim(scopes), dictionary(sizes), query, bound]];
    const [answer] = (await ask({ name: "chooseOrder", calls })).values;
    const order = Array.isArray(answer) ? answer.map((name) => names.indexOf(name)) : [];
    if (order.length !== start.hidden.length || !start.hidden.every((variable) => order.includes(variable))) {
      return {
        failure: { expected: `a list that has each variable once, but not ${query}`, got: formatValue(answer) },
      };
    }

    const picture = (): Picture => pictureOf(names, start, order, bound);
    const fits = (mistake: Mistake): boolean =>
      orderBy(start, mistake(start), order).every((variable, step) => variable === order[step]);
    const rows = rowsAlong(start, order);
    const step = rows.findIndex((count) => count > bound);
    // A pass lists as `ruledOut` the known mistakes that give another order. A failure's `causes` give this one.
    if (step < 0) return { picture, ruledOut: () => causesAmong(MISTAKES, (mistake) => !fits(mistake)) };
    const failure = {
      expected: `no join of more than ${bound} rows`,
      got: `${rows[step]} rows for ${names[order[step]]}, in the order ${order.map((each) => names[each]).join(", ")}`,
      symptom: "One of your joins is too large.",
      causes: causesAmong(MISTAKES, fits),
    };
    return { picture, failure };
  },
};
