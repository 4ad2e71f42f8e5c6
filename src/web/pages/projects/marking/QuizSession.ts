/**
 * Makes the printable quiz sheets for one assignment in the browser, and holds the progress for the teacher's page.
 * Each student's sheet asks about their own code. The sheets are the same as `ghostlight project quiz` writes.
 */

import { signal } from "@preact/signals";
import { projectOf } from "../../../../course/assignments/assignment.ts";
import type { Marking } from "../../../../course/marks/mark-class.ts";
import { quizCode } from "../../../../course/quiz/make-quiz.ts";
import type { Quiz } from "../../../../course/quiz/question.ts";
import { type ClassQuiz, makeSheets, type QuizStudent } from "../../../../course/quiz/quiz-class.ts";
import { checkHasTopics } from "../../../../course/quiz/topics/index.ts";
import type { GuestCode } from "../../../../guests/code.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import { cacheKeyOf, PARALLEL_JOBS } from "./runs.ts";
import { readShipped } from "./shipped-files.ts";

export type QuizStatus =
  | { readonly kind: "idle" | "stopped" }
  | { readonly kind: "working"; readonly done: number; readonly total: number }
  | { readonly kind: "failed"; readonly message: string }
  | { readonly kind: "done"; readonly quiz: ClassQuiz };

export class QuizSession {
  readonly status = signal<QuizStatus>({ kind: "idle" });
  /** Anyone with this seed can make the answer key, so it differs from the marking's seed, which students see. */
  readonly seed = signal(crypto.getRandomValues(new Uint32Array(1))[0]);

  /**
   * The quizzes made so far, by seed and code, so that nothing is run twice after a stop or when late work is
   * added.
   */
  private readonly cachedQuizzes = new Map<string, Quiz>();
  private running = new AbortController();

  async make({ assignment }: Marking, students: readonly QuizStudent[]): Promise<void> {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    const project = projectOf(assignment);
    const seed = this.seed.value;
    const quiz = async (code: GuestCode, studentSeed: number): Promise<Quiz> => {
      signal.throwIfAborted();
      const key = cacheKeyOf(code, studentSeed);
      const made =
        this.cachedQuizzes.get(key) ?? (await quizCode(project, code, WORKER_LAUNCHER, studentSeed, { signal }));
      this.cachedQuizzes.set(key, made);
      return made;
    };

    const total = students.length;
    let done = 0;
    const onSheet = (): void => {
      if (signal.aborted) return;
      done++;
      this.status.value = { kind: "working", done, total };
    };
    this.status.value = { kind: "working", done, total };
    try {
      checkHasTopics(project);
      // `readShipped` reads the starter code and the solutions that come with the app.
      const sheets = await makeSheets(project, students, seed, { quiz, readShipped, jobs: PARALLEL_JOBS, onSheet });
      signal.throwIfAborted();
      this.status.value = { kind: "done", quiz: { title: assignment.title, seed, sheets } };
    } catch (error) {
      if (signal.aborted) return;
      this.status.value = { kind: "failed", message: error instanceof Error ? error.message : String(error) };
    }
  }

  stop(): void {
    this.running.abort();
    this.status.value = { kind: "stopped" };
  }

  /** Discards the sheets, because the students' work or the seed has changed. */
  reset(): void {
    this.running.abort();
    this.status.value = { kind: "idle" };
  }
}
