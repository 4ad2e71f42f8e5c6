/**
 * Checks the Logic project's first two questions: whether a sentence of propositional logic is true in a model, and
 * whether some knowledge entails a query. The symbols are the ghosts' names, and a model gives each a truth value.
 *
 * The checker draws a question's `cases`, and `judge` tests the student's code on each by calling it through `ask`. A
 * failing case is shrunk with `simpler`, and printed with `show`. A failure's `causes` are the known mistakes that give
 * the same answer, and a pass lists those that it has `ruledOut`.
 */
import type { Random } from "../../../core/random.ts";
import { GHOST_NAMES } from "../../../games/outwit/ghosts.ts";
import { verbatim } from "../calls.ts";
import { times } from "../grids.ts";
import type { Picture, PictureTable, Tint } from "../pictures.ts";
import { causesAmong, formatValue, type Question, type TestCase } from "../question.ts";
import { formatAsTyped } from "./clauses.ts";
import { drawUntil, subsetsOf, withItem, withOneLess } from "./random-cases.ts";

type Connective = "not" | "and" | "or" | "implies" | "iff";
/** A symbol, or a connective followed by its parts, such as ["implies", "blinky", ["not", "inky"]]. */
type Sentence = string | readonly [Connective, ...Sentence[]];
type Model = Readonly<Record<string, boolean>>;
/** How the value of a sentence follows from the values of its parts. */
type Meanings = Readonly<Record<Connective, (parts: readonly boolean[]) => boolean>>;

/** The rows of a truth table with three symbols, which is a good size to show. */
const ROWS_TO_SHOW = 8;

const LEGEND = "A ghost's name says that it is out of the pen.";

const MEANINGS: Meanings = {
  not: ([part]) => !part,
  and: (parts) => parts.every(Boolean),
  or: (parts) => parts.some(Boolean),
  implies: ([premise, conclusion]) => !premise || conclusion,
  iff: ([left, right]) => left === right,
};
const CONNECTIVES = Object.keys(MEANINGS) as Connective[];

/** Known mistakes, by the message that the student gets. Each gives some connective a wrong meaning. */
const TRUTH_MISTAKES: Readonly<Record<string, Meanings>> = {
  'Your "implies" runs backwards. It is false only when the first part is true and the second is false.': {
    ...MEANINGS,
    implies: ([premise, conclusion]) => premise || !conclusion,
  },
  'Your "implies" is false whenever its first part is. A promise whose condition fails is not broken.': {
    ...MEANINGS,
    implies: MEANINGS.and,
  },
  'Your "implies" runs both ways, as "iff" does.': { ...MEANINGS, implies: MEANINGS.iff },
  'Your "iff" is false when both parts are false. They agree then, so it is true.': { ...MEANINGS, iff: MEANINGS.and },
  'Your "or" wants just one true part. It is also true when there are more.': {
    ...MEANINGS,
    or: (parts) => parts.filter(Boolean).length === 1,
  },
  'You look at only two parts of an "and". There may be more.': {
    ...MEANINGS,
    and: (parts) => MEANINGS.and(parts.slice(0, 2)),
  },
  'You look at only two parts of an "or". There may be more.': {
    ...MEANINGS,
    or: (parts) => MEANINGS.or(parts.slice(0, 2)),
  },
  'You look at only two parts of an "and" or an "or". There may be more.': {
    ...MEANINGS,
    and: (parts) => MEANINGS.and(parts.slice(0, 2)),
    or: (parts) => MEANINGS.or(parts.slice(0, 2)),
  },
};

function isTrue(sentence: Sentence, model: Model, meanings = MEANINGS): boolean {
  if (typeof sentence === "string") return model[sentence];
  const [connective, ...parts] = sentence;
  return meanings[connective](parts.map((part) => isTrue(part, model, meanings)));
}

function symbolsIn(sentence: Sentence): string[] {
  if (typeof sentence === "string") return [sentence];
  const [, ...parts] = sentence;
  return parts.flatMap(symbolsIn);
}

function modelsFor(sentences: readonly Sentence[]): Model[] {
  const used = sentences.flatMap(symbolsIn);
  const symbols = GHOST_NAMES.filter((name) => used.includes(name));
  return subsetsOf(symbols).map((trueSymbols) =>
    Object.fromEntries(symbols.map((name) => [name, trueSymbols.includes(name)])),
  );
}

function drawPartCount(random: Random, connective: Connective): number {
  if (connective === "not") return 1;
  if (connective === "and" || connective === "or") return 2 + random.below(2);
  return 2;
}

function drawSentence(random: Random, depth: number): Sentence {
  if (depth === 0) return random.pick(GHOST_NAMES);
  const connective = random.pick(CONNECTIVES);
  const count = drawPartCount(random, connective);
  return [connective, ...times(count, (index) => drawSentence(random, index === 0 ? depth - 1 : random.below(depth)))];
}

function simplerSentences(sentence: Sentence): Sentence[] {
  if (typeof sentence === "string") return [];
  const [connective, ...parts] = sentence;
  const shorter = parts.length > 2 ? withOneLess(parts) : [];
  const changed = parts.flatMap((part, index) => simplerSentences(part).map((each) => withItem(parts, index, each)));
  return [...parts, ...[...shorter, ...changed].map((each): Sentence => [connective, ...each])];
}

function inWords(model: Model): string {
  return Object.entries(model)
    .map(([name, value]) => `${name} is ${value}`)
    .join(", ");
}

function tintOfRow(isBad: boolean, isGood: boolean): Tint | undefined {
  if (isBad) return "bad";
  return isGood ? "good" : undefined;
}

function truthTable(caption: string, legend: string, columns: string[], rows: PictureTable["rows"]): Picture {
  return { kind: "tables", legend, frames: [{ caption, tables: [{ title: "", columns, rows }] }] };
}

interface TruthCase extends TestCase {
  readonly sentence: Sentence;
}

/** Whether these meanings give the sentence a wrong value in some model. */
function misreads(sentence: Sentence, meanings: Meanings): boolean {
  return modelsFor([sentence]).some((model) => isTrue(sentence, model, meanings) !== isTrue(sentence, model));
}

export const truth: Question<TruthCase> = {
  id: "truth",
  title: "The truth of a sentence",
  points: 2,
  legend: LEGEND,
  cases(random) {
    const draw = (depth: number) => () => drawSentence(random, depth);
    const sentences = [
      ...times(12, (index) => drawSentence(random, Math.ceil(index / 6))),
      ...Object.values(TRUTH_MISTAKES).map((mistake) => drawUntil(draw(1), (sentence) => misreads(sentence, mistake))),
      ...times(12, draw(3)),
      drawUntil(draw(2), (sentence) => modelsFor([sentence]).length === ROWS_TO_SHOW),
    ];
    return sentences.map((sentence) => ({ sentence, seed: random.below(2 ** 31) }));
  },
  show: ({ sentence }) => [formatAsTyped(sentence)],
  simpler: ({ sentence, seed }) => simplerSentences(sentence).map((each) => ({ sentence: each, seed })),
  async judge({ sentence }, ask) {
    const models = modelsFor([sentence]);
    // `verbatim` passes data to the student's code as plain lists and dictionaries.
    const calls = models.map((model) => [verbatim(sentence), verbatim(model)]);
    const { values } = await ask({ name: "isTrue", calls });
    const right = models.map((model) => isTrue(sentence, model));
    function picture(): Picture {
      const rows = models.map((model, index) => ({
        cells: [...Object.values(model), values[index]].map(formatValue),
        tint: tintOfRow(values[index] !== right[index], right[index]),
      }));
      const legend = "Each row is a model. Green rows make the sentence true, and red rows are wrong.";
      return truthTable(
        `The sentence is ${formatAsTyped(sentence)}.`,
        legend,
        [...Object.keys(models[0]), "you say"],
        rows,
      );
    }
    const wrong = right.findIndex((value, index) => values[index] !== value);
    if (wrong < 0)
      return { picture, ruledOut: () => causesAmong(TRUTH_MISTAKES, (mistake) => misreads(sentence, mistake)) };
    const causes = causesAmong(TRUTH_MISTAKES, (mistake) =>
      models.every((model, index) => isTrue(sentence, model, mistake) === values[index]),
    );
    const expected = `${right[wrong]}, where ${inWords(models[wrong])}`;
    // `calls` has the indexes of the calls that went wrong.
    return { picture, failure: { expected, got: formatValue(values[wrong]), causes, calls: [wrong] } };
  },
};

interface EntailmentProblem {
  readonly knowledge: readonly Sentence[];
  readonly query: Sentence;
}

/** One row of a truth table. */
interface Row {
  readonly model: Model;
  /** The value of each sentence of the knowledge. */
  readonly facts: readonly boolean[];
  readonly knowledgeHolds: boolean;
  readonly queryHolds: boolean;
}

function rowsOf({ knowledge, query }: EntailmentProblem, meanings = MEANINGS): Row[] {
  return modelsFor([...knowledge, query]).map((model) => {
    const facts = knowledge.map((sentence) => isTrue(sentence, model, meanings));
    return { model, facts, knowledgeHolds: facts.every(Boolean), queryHolds: isTrue(query, model, meanings) };
  });
}

const refutes = ({ knowledgeHolds, queryHolds }: Row): boolean => knowledgeHolds && !queryHolds;
const entails = (problem: EntailmentProblem, meanings = MEANINGS): boolean => !rowsOf(problem, meanings).some(refutes);
const isConsistent = (problem: EntailmentProblem): boolean =>
  rowsOf(problem).some(({ knowledgeHolds }) => knowledgeHolds);

/** Known mistakes, by the message that the student gets. Each gives the answer of code that has it. */
const ENTAILMENT_MISTAKES: Readonly<Record<string, (problem: EntailmentProblem) => boolean>> = {
  "You are content with one model of the knowledge in which the query holds. It must hold in all of them.": (problem) =>
    rowsOf(problem).some(({ knowledgeHolds, queryHolds }) => knowledgeHolds && queryHolds),
  "You want the query to hold even in models that the knowledge rules out.": (problem) =>
    rowsOf(problem).every(({ queryHolds }) => queryHolds),
  "You want the knowledge to hold in every model. Where it is false, the model just does not count.": (problem) =>
    rowsOf(problem).every(({ knowledgeHolds, queryHolds }) => knowledgeHolds && queryHolds),
  "You test whether the query entails the knowledge, which is the wrong way round.": (problem) =>
    rowsOf(problem).every(({ knowledgeHolds, queryHolds }) => knowledgeHolds || !queryHolds),
  "You count a model if any sentence of the knowledge holds in it. They must all hold.": (problem) =>
    rowsOf(problem).every(({ facts, queryHolds }) => queryHolds || !facts.some(Boolean)),
  "Knowledge that contradicts itself entails everything, as no model is left to refute the query.": (problem) =>
    isConsistent(problem) && entails(problem),
  ...Object.fromEntries(
    Object.entries(TRUTH_MISTAKES).map(([words, mistake]) => [
      words,
      (problem: EntailmentProblem) => entails(problem, mistake),
    ]),
  ),
};

function drawProblems(random: Random): EntailmentProblem[] {
  const draw = (facts: number) => (): EntailmentProblem => ({
    knowledge: times(facts, () => drawSentence(random, 1 + random.below(2))),
    query: drawSentence(random, random.below(2)),
  });
  const isInformative = (problem: EntailmentProblem): boolean =>
    isConsistent(problem) && entails(problem) && !entails({ ...problem, knowledge: [] });
  const hasNewSymbol = ({ knowledge, query }: EntailmentProblem): boolean =>
    modelsFor([...knowledge, query]).length > modelsFor(knowledge).length;
  const makesGoodTable = (rows: Row[]): boolean =>
    rows.length === ROWS_TO_SHOW && rows.filter(({ knowledgeHolds }) => knowledgeHolds).length > 1;
  const conditions = [
    isInformative,
    (problem: EntailmentProblem) => !entails(problem),
    (problem: EntailmentProblem) => !entails(problem) && hasNewSymbol(problem),
  ];
  return [
    ...times(36, (index) => drawUntil(draw(1 + Math.floor(index / 12)), conditions[index % conditions.length])),
    drawUntil(draw(0), (problem) => entails(problem)),
    drawUntil(draw(0), (problem) => !entails(problem)),
    ...times(2, () => drawUntil(draw(3), (problem) => !isConsistent(problem))),
    ...Object.values(ENTAILMENT_MISTAKES).map((mistake) =>
      drawUntil(draw(2), (each) => mistake(each) !== entails(each)),
    ),
    drawUntil(draw(2), (problem) => isInformative(problem) && makesGoodTable(rowsOf(problem))),
  ];
}

function pictureOf(problem: EntailmentProblem, answer: unknown): Picture {
  const rows = rowsOf(problem);
  return truthTable(
    `You know ${formatAsTyped(problem.knowledge)}. Does ${formatAsTyped(problem.query)} follow? You say ${formatValue(answer)}.`,
    "Each row is a model. The knowledge allows the colored rows, and a red one refutes the query.",
    [...Object.keys(rows[0].model), "knowledge", "query"],
    rows.map((row) => ({
      cells: [...Object.values(row.model), row.knowledgeHolds, row.queryHolds].map(formatValue),
      tint: tintOfRow(refutes(row), row.knowledgeHolds),
    })),
  );
}

function reasonFor(problem: EntailmentProblem): string {
  const refutation = rowsOf(problem).find(refutes);
  if (refutation) return `false, as the knowledge holds and the query fails where ${inWords(refutation.model)}`;
  if (isConsistent(problem)) return "true, as the query holds in every model of the knowledge";
  return "true, as the knowledge has no model";
}

export const entailment: Question<EntailmentProblem & TestCase> = {
  id: "entailment",
  title: "Entailment",
  points: 3,
  legend: LEGEND,
  cases: (random) => drawProblems(random).map((problem) => ({ ...problem, seed: random.below(2 ** 31) })),
  show: ({ knowledge, query }) => [`knowledge: ${formatAsTyped(knowledge)}`, `query: ${formatAsTyped(query)}`],
  *simpler(testCase) {
    const { knowledge, query } = testCase;
    for (const fewer of withOneLess(knowledge)) yield { ...testCase, knowledge: fewer };
    for (const each of simplerSentences(query)) yield { ...testCase, query: each };
    for (const [index, sentence] of knowledge.entries())
      for (const each of simplerSentences(sentence)) yield { ...testCase, knowledge: withItem(knowledge, index, each) };
  },
  async judge(problem, ask) {
    const { values } = await ask({ name: "entails", calls: [[verbatim(problem.knowledge), verbatim(problem.query)]] });
    const [answer] = values;
    const picture = (): Picture => pictureOf(problem, answer);
    if (answer === entails(problem))
      return { picture, ruledOut: () => causesAmong(ENTAILMENT_MISTAKES, (mistake) => mistake(problem) !== answer) };
    const causes = causesAmong(ENTAILMENT_MISTAKES, (mistake) => mistake(problem) === answer);
    return { picture, failure: { expected: reasonFor(problem), got: formatValue(answer), causes } };
  },
};
