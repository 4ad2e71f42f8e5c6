/**
 * Draws three questions about one student's code. The command line and the app both come here.
 *
 * For each kind, it goes through the project's topics in a seeded order, and through a few tiny cases of each, until the
 * kind finds a fair question in a run. A kind that finds none gives its place to another.
 */
import { Random } from "../../core/random.ts";
import type { GuestCode } from "../../guests/code.ts";
import type { Launcher } from "../../guests/guest.ts";
import { withRetryAlone } from "../../guests/retry.ts";
import { nameIn, type Student } from "../projects/calls.ts";
import { shuffled } from "../projects/grids.ts";
import type { AnyQuestion, Project } from "../projects/question.ts";
import { type CheckOptions, openStudent } from "../projects/student.ts";
import { Excerpts, listingsOf } from "./code/excerpt.ts";
import { askToFindChange } from "./kinds/find-the-change.ts";
import { askToPredict } from "./kinds/predict.ts";
import { askToTrace } from "./kinds/trace.ts";
import type { Subject, Trial } from "./kinds/trial.ts";
import { fitsPage, QUESTION_COUNT } from "./page-room.ts";
import { KINDS, type Kind, type Quiz, type QuizQuestion } from "./question.ts";
import { Runner } from "./runner.ts";
import type { Topic } from "./topic.ts";
import { topicsOf } from "./topics/index.ts";

/** The change comes before the trace, because it has fewer topics to choose from. The later kinds are stand-ins. */
const KINDS_TO_TRY: readonly Kind[] = [
  ...(["predict", "find-the-change", "trace"] as const),
  ...(["trace", "predict", "find-the-change", "predict", "trace"] as const),
];
/** A case costs one run for the first two kinds, and dozens for the third. */
const CASES_TO_TRY: Readonly<Record<Kind, number>> = { predict: 12, trace: 6, "find-the-change": 4 };

/** A fault of the machine, or of the sandbox, is thrown as an InputError. */
export function quizCode(
  project: Project,
  code: GuestCode,
  launcher: Launcher,
  seed: number,
  { signal }: Pick<CheckOptions, "signal"> = {},
): Promise<Quiz> {
  const student = openStudent(code, launcher);
  signal?.addEventListener("abort", () => void student.close());
  return makeQuiz(project, code, student, seed).finally(() => student.close());
}

/** `project` has only the questions that may be asked about. */
export async function makeQuiz(project: Project, code: GuestCode, student: Student, seed: number): Promise<Quiz> {
  async function attempt(): Promise<{ quiz: Quiz; isUncertain: boolean }> {
    const runner = new Runner(student, seed);
    const quiz = await new QuizMaker(project, code, runner, seed).make();
    return { quiz, isUncertain: runner.isUncertain };
  }
  const { quiz } = await withRetryAlone(attempt, ({ isUncertain }) => isUncertain);
  return quiz;
}

class QuizMaker {
  private readonly project: Project;
  private readonly code: GuestCode;
  private readonly runner: Runner;
  private readonly seed: number;
  private readonly excerpts: Excerpts;
  private readonly topics: readonly Topic[];
  private readonly passes = new Map<AnyQuestion, boolean>();
  private readonly questions: QuizQuestion[] = [];
  /** What each changed line said before. No other question may show it. */
  private readonly hiddenLines = new Set<string>();

  constructor(project: Project, code: GuestCode, runner: Runner, seed: number) {
    this.project = project;
    this.code = code;
    this.runner = runner;
    this.seed = seed;
    this.excerpts = new Excerpts(code);
    this.topics = shuffled(topicsOf(project), Random.seeded(seed, "homework"));
  }

  async make(): Promise<Quiz> {
    for (const [round, kind] of KINDS_TO_TRY.entries()) {
      if (this.questions.length < QUESTION_COUNT) await this.addQuestion(kind, round);
    }
    return {
      questions: this.questions.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind)),
      hasPassed: [...this.passes.values()].includes(true),
    };
  }

  private async addQuestion(kind: Kind, round: number): Promise<void> {
    for (const topic of this.topicsFor(kind)) {
      const subject = await this.subjectOf(topic);
      const question = subject && (await this.ask(kind, subject, round));
      if (!question) continue;
      this.questions.push(question);
      const changedLine = listingsOf(subject.excerpt)[0].lines.find(({ number }) => number === question.change?.line);
      if (changedLine) this.hiddenLines.add(changedLine.text.trim());
      return;
    }
  }

  /** Topics that have not been asked about come first. */
  private topicsFor(kind: Kind): Topic[] {
    const rankOf = (topic: Topic): number => {
      const uses = this.questions.filter(({ question }) => question === topic.question).length;
      return 2 * uses + (kind === "predict" && !topic.showsTies ? 1 : 0);
    };
    return this.topics.toSorted((a, b) => rankOf(a) - rankOf(b));
  }

  /** Null if the topic's question fails, or if its code cannot go on this sheet. */
  private async subjectOf(topic: Topic): Promise<Subject | null> {
    const question = this.project.questions.find(({ id }) => id === topic.question) as AnyQuestion;
    if (!this.passes.has(question)) this.passes.set(question, await this.runner.passes(question));
    const excerpt = this.passes.get(question) && this.excerpts.of(nameIn(this.code.language, topic.name));
    if (!excerpt) return null;
    const listings = listingsOf(excerpt);
    const givesAway = linesIn({ listings }).some((line) => this.hiddenLines.has(line));
    const fits = fitsPage([...this.questions, { listings, picture: null }]);
    return fits && !givesAway ? { topic, question, excerpt } : null;
  }

  private async ask(kind: Kind, subject: Subject, round: number): Promise<QuizQuestion | null> {
    const { runner } = this;
    const { topic, excerpt } = subject;
    // The cases follow from the seed alone, whatever the code has done with other topics.
    const stream = 2 * (round * this.topics.length + this.topics.indexOf(topic)) + 1;
    const cases = Random.seeded(this.seed, "homework", stream);
    const choices = Random.seeded(this.seed, "homework", stream + 1);
    for (let count = 0; count < CASES_TO_TRY[kind]; count++) {
      const tiny = topic.draw(cases, this.code.language);
      if (kind === "predict" && !tiny.prediction) return null;
      if (this.questions.some(({ call }) => JSON.stringify(call.args) === JSON.stringify(tiny.args))) continue;
      const run = await runner.run(excerpt.source, topic.name, tiny);
      const question = run && (await this.askOf(kind, { ...subject, runner, tiny, run }, choices));
      if (question) return question;
    }
    return null;
  }

  private askOf(kind: Kind, trial: Trial, random: Random): Promise<QuizQuestion | null> {
    if (kind === "predict") return askToPredict(trial);
    if (kind === "trace") return askToTrace(trial, this.questions);
    return askToFindChange(trial, random, new Set(this.questions.flatMap(linesIn)));
  }
}

function linesIn({ listings }: Pick<QuizQuestion, "listings">): string[] {
  return listings.flatMap(({ lines }) => lines.map(({ text }) => text.trim()));
}
