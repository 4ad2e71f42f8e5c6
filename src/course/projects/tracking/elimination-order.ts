/** Choosing an order of elimination that keeps every join within a bound. */
import type { Random } from "../../../core/random.ts";
import { dictionary, verbatim } from "../calls.ts";
import { shuffled, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, type Question, type Seeded, shown } from "../question.ts";
import { cheapest, type GreedyRule, rowsAlong, Scopes, worstRows } from "./scopes.ts";

const GHOSTS = ["aqua", "lilac", "ruby"];
const SENSORS = ["sensorA", "sensorB"];
const TURNS = 3;
const CELL_COUNTS = [5, 6, 8, 9, 12];
/** Each known mistake gets so many cases that are chosen to show it up. */
const CASES_FOR_A_MISTAKE = 2;

interface OrderCase extends Seeded {
  readonly scopes: readonly (readonly string[])[];
  readonly sizes: Readonly<Record<string, number>>;
  readonly query: string;
}

/** The textbooks' greedy rules. The bound lets each of them pass, however it breaks ties. */
const SOUND_RULES: readonly GreedyRule[] = [
  { cost: (scopes, variable) => scopes.rows(variable) },
  { cost: (scopes, variable) => scopes.rowsLeft(variable) },
  { cost: (scopes, variable) => scopes.joined(variable).length },
  { cost: (scopes, variable) => scopes.newPairs(variable) },
];

/** Each mistake is a greedy rule too, which is made from the scopes at the start. */
type Mistake = (start: Scopes) => GreedyRule;

const MISTAKES: Readonly<Record<string, Mistake>> = {
  "You take the variables in the order in which they were given.": () => ({ cost: (_, variable) => variable }),
  "You rank the variables once, at the start. Each elimination changes what the others cost.": (start) => ({
    cost: (_, variable) => start.rows(variable),
  }),
  "You forget the new factor that each elimination leaves behind.": () => ({
    cost: (scopes, variable) => scopes.rows(variable),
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
  return Math.max(...SOUND_RULES.map((rule) => worstRows(start, rule)));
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

/** Three ghosts walk for some turns. Some are read by a sensor that they share, and some follow another ghost. */
function drawNet(random: Random): OrderCase {
  const sizes: [string, number][] = SENSORS.map((sensor) => [sensor, 2 + random.below(2)]);
  const scopes = SENSORS.map((sensor) => [sensor]);
  for (const ghost of GHOSTS) {
    const cells = random.pick(CELL_COUNTS);
    for (let turn = 1; turn <= TURNS; turn++) {
      const name = `${ghost}${turn}`;
      sizes.push([name, cells]);
      const followed = random.next() < 0.25 ? [random.pick(GHOSTS.filter((other) => other !== ghost))] : [];
      const parents = turn === 1 ? [] : [ghost, ...followed].map((parent) => `${parent}${turn - 1}`);
      scopes.push([...parents, name]);
      if (random.next() < 0.6) scopes.push([random.pick(SENSORS), name]);
    }
  }
  const query = `${random.pick(GHOSTS)}${TURNS}`;
  return { scopes, sizes: Object.fromEntries(shuffled(sizes, random)), query, seed: random.below(2 ** 31) };
}

function drawNetAgainst(mistake: Mistake, random: Random): OrderCase {
  for (;;) {
    const example = drawNet(random);
    const start = scopesOf(example);
    const largestJoinBy = (rule: GreedyRule): number => Math.max(...rowsAlong(start, orderBy(start, rule)));
    const mistaken = largestJoinBy(mistake(start));
    // The first test is quick, and spares most nets the second.
    if (mistaken > largestJoinBy(SOUND_RULES[0]) && mistaken > boundOf(start)) return example;
  }
}

function withoutVariable(example: OrderCase, name: string): OrderCase {
  const scopes = example.scopes.map((scope) => scope.filter((each) => each !== name));
  const sizes = Object.entries(example.sizes).filter(([each]) => each !== name);
  return { ...example, scopes: scopes.filter((scope) => scope.length > 0), sizes: Object.fromEntries(sizes) };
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
  part: 2,
  legend: "Each scope stands in brackets. A ghost's variable is its name and a turn.",
  cases: (random) =>
    Object.values(MISTAKES).flatMap((mistake) => times(CASES_FOR_A_MISTAKE, () => drawNetAgainst(mistake, random))),
  show({ scopes, sizes, query }) {
    const sizesInWords = Object.entries(sizes).map(([name, size]) => `${name} ${size}`);
    const scopesInWords = scopes.map((scope) => `(${scope.join(", ")})`);
    return [`scopes: ${scopesInWords.join(" ")}`, `sizes: ${sizesInWords.join(", ")}`, `query: ${query}`];
  },
  simpler(example) {
    const hidden = Object.keys(example.sizes).filter((name) => name !== example.query);
    return hidden.length > 1 ? hidden.map((name) => withoutVariable(example, name)) : [];
  },
  async judge(example, ask) {
    const { scopes, sizes, query } = example;
    const names = Object.keys(sizes);
    const start = scopesOf(example);
    const bound = boundOf(start);
    const [own] = (await ask({ name: "chooseOrder", calls: [[verbatim(scopes), dictionary(sizes), query, bound]] }))
      .values;
    const order = Array.isArray(own) ? own.map((name) => names.indexOf(name)) : [];
    if (order.length !== start.hidden.length || !start.hidden.every((variable) => order.includes(variable))) {
      return { failure: { expected: `a list that has each variable once, but not ${query}`, got: shown(own) } };
    }

    const picture = (): Picture => pictureOf(names, start, order, bound);
    const fits = (mistake: Mistake): boolean =>
      orderBy(start, mistake(start), order).every((variable, step) => variable === order[step]);
    const rows = rowsAlong(start, order);
    const step = rows.findIndex((count) => count > bound);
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
