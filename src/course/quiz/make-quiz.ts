/**
 * Makes a quiz of three questions about the code that one student wrote for a programming project. The command line and
 * the app both use it.
 *
 * A topic is one function of the project, with a way to draw random inputs (cases) that are small enough to work by
 * hand. For each kind of question, the student's code is run on a few cases of each topic, until one run gives a fair
 * question. If none does, another kind of question takes that place.
 *
 * Of the kinds, `predict` asks what the code does on a case, `trace` asks for a variable's value after some line, and
 * `find-the-change` asks which line we have changed. The project's own questions are its programming tasks, and a quiz
 * is only about those that the student has passed.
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
import { CaseExecutor } from "./executor.ts";
import { askToFindChange } from "./kinds/find-the-change.ts";
import { askToPredict } from "./kinds/predict.ts";
import { askToTrace } from "./kinds/trace.ts";
import type { QuizSubject, QuizTrial } from "./kinds/trial.ts";
import { fitsPage, QUESTION_COUNT } from "./page-room.ts";
import { QUIZ_QUESTION_KINDS, type Quiz, type QuizQuestion, type QuizQuestionKind } from "./question.ts";
import type { QuizTopic } from "./topic.ts";
import { topicsOf } from "./topics/index.ts";

/** `find-the-change` is tried before `trace`, because it has fewer topics to choose from. */
const PREFERRED_KINDS: readonly QuizQuestionKind[] = ["predict", "find-the-change", "trace"];
const FALLBACK_KINDS: readonly QuizQuestionKind[] = ["trace", "predict", "find-the-change", "predict", "trace"];
const KINDS_TO_TRY = [...PREFERRED_KINDS, ...FALLBACK_KINDS];
/** A case costs one run for `predict` and `trace`, but dozens of runs for `find-the-change`. */
const CASES_TO_TRY: Readonly<Record<QuizQuestionKind, number>> = { predict: 12, trace: 6, "find-the-change": 4 };

/**
 * Starts the code in the process or worker that `launcher` provides, and makes its quiz. A fault of the machine or the
 * sandbox throws an InputError.
 */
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

/**
 * `project` has only the questions that may be asked about. `student` calls the student's running code. If a busy
 * machine may have spoiled the quiz, it is made again while nothing else runs.
 */
export async function makeQuiz(project: Project, code: GuestCode, student: Student, seed: number): Promise<Quiz> {
  async function attempt(): Promise<{ quiz: Quiz; isUncertain: boolean }> {
    const executor = new CaseExecutor(student, seed);
    const quiz = await new QuizMaker(project, code, executor, seed).make();
    return { quiz, isUncertain: executor.isUncertain };
  }
  const { quiz } = await withRetryAlone(attempt, ({ isUncertain }) => isUncertain);
  return quiz;
}

class QuizMaker {
  private readonly project: Project;
  private readonly code: GuestCode;
  private readonly executor: CaseExecutor;
  private readonly seed: number;
  private readonly excerpts: Excerpts;
  private readonly topics: readonly QuizTopic[];
  /** Whether the student's code passes each question of the project that has been checked so far. */
  private readonly passesByQuestion = new Map<AnyQuestion, boolean>();
  private readonly questions: QuizQuestion[] = [];
  /** The original text of each line that `find-the-change` has changed. No other question may show it. */
  private readonly hiddenLines = new Set<string>();

  constructor(project: Project, code: GuestCode, executor: CaseExecutor, seed: number) {
    this.project = project;
    this.code = code;
    this.executor = executor;
    this.seed = seed;
    this.excerpts = new Excerpts(code);
    // "homework" names the stream of random numbers that the course's questions draw from.
    this.topics = shuffled(topicsOf(project), Random.seeded(seed, "homework"));
  }

  async make(): Promise<Quiz> {
    for (const [round, kind] of KINDS_TO_TRY.entries()) {
      if (this.questions.length < QUESTION_COUNT) await this.addQuestion(kind, round);
    }
    return {
      questions: this.questions.toSorted(
        (a, b) => QUIZ_QUESTION_KINDS.indexOf(a.kind) - QUIZ_QUESTION_KINDS.indexOf(b.kind),
      ),
      hasPassed: [...this.passesByQuestion.values()].includes(true),
    };
  }

  private async addQuestion(kind: QuizQuestionKind, round: number): Promise<void> {
    for (const topic of this.topicsFor(kind)) {
      const subject = await this.subjectOf(topic);
      const question = subject && (await this.ask(kind, subject, round));
      if (!question) continue;
      this.questions.push(question);
      const [mainListing] = listingsOf(subject.excerpt);
      const changedLine = mainListing.lines.find(({ number }) => number === question.change?.line);
      if (changedLine) this.hiddenLines.add(changedLine.text.trim());
      return;
    }
  }

  /**
   * Topics that have been asked about least come first. Among those, `predict` prefers one on which right solutions
   * differ by how they break ties, so that the answer depends on the student's own code.
   */
  private topicsFor(kind: QuizQuestionKind): QuizTopic[] {
    const rankOf = (topic: QuizTopic): number => {
      // The field `question`, of a quiz question and of a topic, is the id of the project's question that it is about.
      const uses = this.questions.filter(({ question }) => question === topic.question).length;
      const isSecondChoice = kind === "predict" && !topic.showsTies;
      return 2 * uses + (isSecondChoice ? 1 : 0);
    };
    return this.topics.toSorted((a, b) => rankOf(a) - rankOf(b));
  }

  /**
   * Checks the topic's function, and cuts it out of the student's file. Returns null if it fails the project's
   * question, or cannot be shown on the printed sheet.
   */
  private async subjectOf(topic: QuizTopic): Promise<QuizSubject | null> {
    const question = this.project.questions.find(({ id }) => id === topic.question) as AnyQuestion;
    if (!this.passesByQuestion.has(question)) this.passesByQuestion.set(question, await this.executor.passes(question));
    if (!this.passesByQuestion.get(question)) return null;
    // An excerpt is the function with just the code that it needs, and its listings are the lines to print.
    const excerpt = this.excerpts.of(nameIn(this.code.language, topic.name));
    if (!excerpt) return null;
    const listings = listingsOf(excerpt);
    const revealsAnswer = linesIn({ listings }).some((line) => this.hiddenLines.has(line));
    const fits = fitsPage([...this.questions, { listings, picture: null }]);
    return fits && !revealsAnswer ? { topic, question, excerpt } : null;
  }

  private async ask(kind: QuizQuestionKind, subject: QuizSubject, round: number): Promise<QuizQuestion | null> {
    const { executor } = this;
    const { topic, excerpt } = subject;
    // Each round and topic has two random streams of its own, so its cases do not depend on earlier runs.
    const stream = 2 * (round * this.topics.length + this.topics.indexOf(topic)) + 1;
    const caseRandom = Random.seeded(this.seed, "homework", stream);
    const choiceRandom = Random.seeded(this.seed, "homework", stream + 1);
    for (let count = 0; count < CASES_TO_TRY[kind]; count++) {
      const tinyCase = topic.draw(caseRandom, this.code.language);
      if (kind === "predict" && !tinyCase.prediction) return null;
      if (this.questions.some(({ call }) => JSON.stringify(call.args) === JSON.stringify(tinyCase.args))) continue;
      const run = await executor.run(excerpt.source, topic.name, tinyCase);
      const question = run && (await this.askAboutTrial(kind, { ...subject, executor, tinyCase, run }, choiceRandom));
      if (question) return question;
    }
    return null;
  }

  private askAboutTrial(kind: QuizQuestionKind, trial: QuizTrial, random: Random): Promise<QuizQuestion | null> {
    if (kind === "predict") return askToPredict(trial);
    if (kind === "trace") return askToTrace(trial, this.questions);
    return askToFindChange(trial, random, new Set(this.questions.flatMap(linesIn)));
  }
}

function linesIn({ listings }: Pick<QuizQuestion, "listings">): string[] {
  return listings.flatMap(({ lines }) => lines.map(({ text }) => text.trim()));
}
