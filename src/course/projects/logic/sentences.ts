/** Sentences about the ghosts: their truth in one model, and entailment over all the models. */
import type { Random } from "../../../core/random.ts";
import { NAMES } from "../../../games/outwit/ghosts.ts";
import { verbatim } from "../calls.ts";
import { times } from "../grids.ts";
import type { Picture, Table } from "../pictures.ts";
import { causesAmong, type Question, type Seeded, shown } from "../question.ts";
import { written } from "./clauses.ts";
import { drawUntil, subsetsOf, withItem, withOneLess } from "./drawing.ts";

type Word = "not" | "and" | "or" | "implies" | "iff";
type Sentence = string | readonly [Word, ...Sentence[]];
type Model = Readonly<Record<string, boolean>>;
/** How the value of a sentence follows from the values of its parts. */
type Meanings = Readonly<Record<Word, (parts: readonly boolean[]) => boolean>>;

const LEGEND = "A ghost's name says that it is out of the pen.";

const MEANINGS: Meanings = {
  not: ([part]) => !part,
  and: (parts) => parts.every(Boolean),
  or: (parts) => parts.some(Boolean),
  implies: ([premise, conclusion]) => !premise || conclusion,
  iff: ([left, right]) => left === right,
};
const WORDS = Object.keys(MEANINGS) as Word[];

const TRUTH_SLIPS: Readonly<Record<string, Meanings>> = {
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
  const [word, ...parts] = sentence;
  return meanings[word](parts.map((part) => isTrue(part, model, meanings)));
}

function symbolsIn(sentence: Sentence): string[] {
  if (typeof sentence === "string") return [sentence];
  const [, ...parts] = sentence;
  return parts.flatMap(symbolsIn);
}

function modelsFor(sentences: readonly Sentence[]): Model[] {
  const used = sentences.flatMap(symbolsIn);
  const symbols = NAMES.filter((name) => used.includes(name));
  return subsetsOf(symbols).map((out) => Object.fromEntries(symbols.map((name) => [name, out.includes(name)])));
}

function drawSentence(random: Random, depth: number): Sentence {
  if (depth === 0) return random.pick(NAMES);
  const word = random.pick(WORDS);
  const count = word === "not" ? 1 : word === "and" || word === "or" ? 2 + random.below(2) : 2;
  return [word, ...times(count, (index) => drawSentence(random, index === 0 ? depth - 1 : random.below(depth)))];
}

function simplerSentences(sentence: Sentence): Sentence[] {
  if (typeof sentence === "string") return [];
  const [word, ...parts] = sentence;
  const shorter = parts.length > 2 ? withOneLess(parts) : [];
  const changed = parts.flatMap((part, index) => simplerSentences(part).map((each) => withItem(parts, index, each)));
  return [...parts, ...[...shorter, ...changed].map((each): Sentence => [word, ...each])];
}

function inWords(model: Model): string {
  return Object.entries(model)
    .map(([name, value]) => `${name} is ${value}`)
    .join(", ");
}

function truthTable(caption: string, legend: string, columns: string[], rows: Table["rows"]): Picture {
  return { kind: "tables", legend, frames: [{ caption, tables: [{ title: "", columns, rows }] }] };
}

interface TruthCase extends Seeded {
  readonly sentence: Sentence;
}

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
      ...Object.values(TRUTH_SLIPS).map((slip) => drawUntil(draw(1), (sentence) => misreads(sentence, slip))),
      ...times(12, draw(3)),
      drawUntil(draw(2), (sentence) => modelsFor([sentence]).length === 8),
    ];
    return sentences.map((sentence) => ({ sentence, seed: random.below(2 ** 31) }));
  },
  show: ({ sentence }) => [written(sentence)],
  simpler: ({ sentence, seed }) => simplerSentences(sentence).map((each) => ({ sentence: each, seed })),
  async judge({ sentence }, ask) {
    const models = modelsFor([sentence]);
    const calls = models.map((model) => [verbatim(sentence), verbatim(model)]);
    const { values } = await ask({ name: "isTrue", calls });
    const right = models.map((model) => isTrue(sentence, model));
    function picture(): Picture {
      const rows = models.map((model, index) => ({
        cells: [...Object.values(model), values[index]].map(shown),
        tint: values[index] !== right[index] ? ("bad" as const) : right[index] ? ("good" as const) : undefined,
      }));
      const legend = "Each row is a model. Green rows make the sentence true, and red rows are wrong.";
      return truthTable(`The sentence is ${written(sentence)}.`, legend, [...Object.keys(models[0]), "you say"], rows);
    }
    const wrong = right.findIndex((value, index) => values[index] !== value);
    if (wrong < 0) return { picture, ruledOut: () => causesAmong(TRUTH_SLIPS, (slip) => misreads(sentence, slip)) };
    const causes = causesAmong(TRUTH_SLIPS, (slip) =>
      models.every((model, index) => isTrue(sentence, model, slip) === values[index]),
    );
    const expected = `${right[wrong]}, where ${inWords(models[wrong])}`;
    return { picture, failure: { expected, got: shown(values[wrong]), causes, calls: [wrong] } };
  },
};

interface Inquiry {
  readonly knowledge: readonly Sentence[];
  readonly query: Sentence;
}

/** One row of a truth table. */
interface Row {
  readonly model: Model;
  readonly facts: readonly boolean[];
  readonly isKnown: boolean;
  readonly isAsked: boolean;
}

function rowsOf({ knowledge, query }: Inquiry, meanings = MEANINGS): Row[] {
  return modelsFor([...knowledge, query]).map((model) => {
    const facts = knowledge.map((sentence) => isTrue(sentence, model, meanings));
    return { model, facts, isKnown: facts.every(Boolean), isAsked: isTrue(query, model, meanings) };
  });
}

const refutes = ({ isKnown, isAsked }: Row): boolean => isKnown && !isAsked;
const entails = (inquiry: Inquiry, meanings = MEANINGS): boolean => !rowsOf(inquiry, meanings).some(refutes);
const isPossible = (inquiry: Inquiry): boolean => rowsOf(inquiry).some(({ isKnown }) => isKnown);

const ENTAILMENT_SLIPS: Readonly<Record<string, (inquiry: Inquiry) => boolean>> = {
  "You are content with one model of the knowledge in which the query holds. It must hold in all of them.": (inquiry) =>
    rowsOf(inquiry).some(({ isKnown, isAsked }) => isKnown && isAsked),
  "You want the query to hold even in models that the knowledge rules out.": (inquiry) =>
    rowsOf(inquiry).every(({ isAsked }) => isAsked),
  "You want the knowledge to hold in every model. Where it is false, the model just does not count.": (inquiry) =>
    rowsOf(inquiry).every(({ isKnown, isAsked }) => isKnown && isAsked),
  "You test whether the query entails the knowledge, which is the wrong way round.": (inquiry) =>
    rowsOf(inquiry).every(({ isKnown, isAsked }) => isKnown || !isAsked),
  "You count a model if any sentence of the knowledge holds in it. They must all hold.": (inquiry) =>
    rowsOf(inquiry).every(({ facts, isAsked }) => isAsked || !facts.some(Boolean)),
  "Knowledge that contradicts itself entails everything, as no model is left to refute the query.": (inquiry) =>
    isPossible(inquiry) && entails(inquiry),
  ...Object.fromEntries(
    Object.entries(TRUTH_SLIPS).map(([words, slip]) => [words, (inquiry: Inquiry) => entails(inquiry, slip)]),
  ),
};

function drawInquiries(random: Random): Inquiry[] {
  const draw = (facts: number) => (): Inquiry => ({
    knowledge: times(facts, () => drawSentence(random, 1 + random.below(2))),
    query: drawSentence(random, random.below(2)),
  });
  const isInformative = (inquiry: Inquiry): boolean =>
    isPossible(inquiry) && entails(inquiry) && !entails({ ...inquiry, knowledge: [] });
  const hasNewSymbol = ({ knowledge, query }: Inquiry): boolean =>
    modelsFor([...knowledge, query]).length > modelsFor(knowledge).length;
  const makesGoodTable = (rows: Row[]): boolean =>
    rows.length === 8 && rows.filter(({ isKnown }) => isKnown).length > 1;
  const wishes = [
    isInformative,
    (inquiry: Inquiry) => !entails(inquiry),
    (inquiry: Inquiry) => !entails(inquiry) && hasNewSymbol(inquiry),
  ];
  return [
    ...times(36, (index) => drawUntil(draw(1 + Math.floor(index / 12)), wishes[index % wishes.length])),
    drawUntil(draw(0), (inquiry) => entails(inquiry)),
    drawUntil(draw(0), (inquiry) => !entails(inquiry)),
    ...times(2, () => drawUntil(draw(3), (inquiry) => !isPossible(inquiry))),
    ...Object.values(ENTAILMENT_SLIPS).map((slip) => drawUntil(draw(2), (each) => slip(each) !== entails(each))),
    drawUntil(draw(2), (inquiry) => isInformative(inquiry) && makesGoodTable(rowsOf(inquiry))),
  ];
}

function pictureOf(inquiry: Inquiry, answer: unknown): Picture {
  const rows = rowsOf(inquiry);
  return truthTable(
    `You know ${written(inquiry.knowledge)}. Does ${written(inquiry.query)} follow? You say ${shown(answer)}.`,
    "Each row is a model. The knowledge allows the colored rows, and a red one refutes the query.",
    [...Object.keys(rows[0].model), "knowledge", "query"],
    rows.map((row) => ({
      cells: [...Object.values(row.model), row.isKnown, row.isAsked].map(shown),
      tint: refutes(row) ? "bad" : row.isKnown ? "good" : undefined,
    })),
  );
}

function reasonFor(inquiry: Inquiry): string {
  const refutation = rowsOf(inquiry).find(refutes);
  if (refutation) return `false, as the knowledge holds and the query fails where ${inWords(refutation.model)}`;
  return `true, as ${isPossible(inquiry) ? "the query holds in every model of the knowledge" : "the knowledge has no model"}`;
}

export const entailment: Question<Inquiry & Seeded> = {
  id: "entailment",
  title: "Entailment",
  points: 3,
  legend: LEGEND,
  cases: (random) => drawInquiries(random).map((inquiry) => ({ ...inquiry, seed: random.below(2 ** 31) })),
  show: ({ knowledge, query }) => [`knowledge: ${written(knowledge)}`, `query: ${written(query)}`],
  *simpler(example) {
    const { knowledge, query } = example;
    for (const fewer of withOneLess(knowledge)) yield { ...example, knowledge: fewer };
    for (const each of simplerSentences(query)) yield { ...example, query: each };
    for (const [index, sentence] of knowledge.entries())
      for (const each of simplerSentences(sentence)) yield { ...example, knowledge: withItem(knowledge, index, each) };
  },
  async judge(inquiry, ask) {
    const { values } = await ask({ name: "entails", calls: [[verbatim(inquiry.knowledge), verbatim(inquiry.query)]] });
    const [answer] = values;
    const picture = (): Picture => pictureOf(inquiry, answer);
    if (answer === entails(inquiry))
      return { picture, ruledOut: () => causesAmong(ENTAILMENT_SLIPS, (slip) => slip(inquiry) !== answer) };
    const causes = causesAmong(ENTAILMENT_SLIPS, (slip) => slip(inquiry) === answer);
    return { picture, failure: { expected: reasonFor(inquiry), got: shown(answer), causes } };
  },
};
