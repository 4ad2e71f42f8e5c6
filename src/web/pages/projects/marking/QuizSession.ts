/** The quiz sheets of one assignment in this tab. They are the same as `ghostlight project quiz` writes. */
import { signal } from "@preact/signals";
import { projectOf } from "../../../../course/assignments/assignment.ts";
import type { Marking } from "../../../../course/marks/mark-class.ts";
import { quizCode } from "../../../../course/quiz/make-quiz.ts";
import type { Quiz } from "../../../../course/quiz/question.ts";
import { type ClassQuiz, makeSheets, type Quizzed } from "../../../../course/quiz/quiz-class.ts";
import { checkHasTopics } from "../../../../course/quiz/topics/index.ts";
import type { GuestCode } from "../../../../guests/code.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import { JOBS, keyOfRun } from "./runs.ts";
import { readShipped } from "./shipped-files.ts";

export type QuizStatus =
  | { readonly kind: "idle" | "stopped" }
  | { readonly kind: "working"; readonly done: number; readonly total: number }
  | { readonly kind: "failed"; readonly message: string }
  | { readonly kind: "done"; readonly quiz: ClassQuiz };

export class QuizSession {
  readonly status = signal<QuizStatus>({ kind: "idle" });
  /** It is not the marking's seed, which students see, as anyone with the seed can make a key. */
  readonly seed = signal(crypto.getRandomValues(new Uint32Array(1))[0]);

  /** By seed and code, so that nothing is run twice after a stop, or when late work is added. */
  private readonly made = new Map<string, Quiz>();
  private running = new AbortController();

  async make({ assignment }: Marking, students: readonly Quizzed[]): Promise<void> {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    const project = projectOf(assignment);
    const seed = this.seed.value;
    const quiz = async (code: GuestCode, ownSeed: number): Promise<Quiz> => {
      signal.throwIfAborted();
      const key = keyOfRun(code, ownSeed);
      const made = this.made.get(key) ?? (await quizCode(project, code, WORKER_LAUNCHER, ownSeed, { signal }));
      this.made.set(key, made);
      return made;
    };

    const total = students.length;
    let done = 0;
    const onSheet = (): void => {
      if (!signal.aborted) this.status.value = { kind: "working", done: ++done, total };
    };
    this.status.value = { kind: "working", done, total };
    try {
      checkHasTopics(project);
      const sheets = await makeSheets(project, students, seed, { quiz, readShipped, jobs: JOBS, onSheet });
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

  /** Withdraws the sheets, because the class or the seed has changed. */
  reset(): void {
    this.running.abort();
    this.status.value = { kind: "idle" };
  }
}
