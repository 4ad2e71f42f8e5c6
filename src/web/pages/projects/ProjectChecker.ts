/**
 * Runs a programming project's checks on a student's code in a worker, and holds the marks for the project's page. A
 * mark is the result of one question, with its score and explanation. Once every question has a mark for the same code,
 * the marks are stored for the next visit.
 */

import { computed, signal } from "@preact/signals";
import type { CheckProgress, QuestionMark } from "../../../course/projects/check.ts";
import type { Project } from "../../../course/projects/question.ts";
import { checkCode } from "../../../course/projects/student.ts";
import { GuestClosed } from "../../../guests/guest.ts";
import { WORKER_LAUNCHER } from "../../guests/launcher.ts";
import { type KeptCheck, keepCheck } from "../../storage/items/project-checks.ts";
import { complain } from "../../ui/notices.tsx";
import { codeHashOf, guestCodeOf, type StudentFiles } from "./files/student-files.ts";

export interface CheckedMark extends QuestionMark {
  /** The hash of the code that earned it, which the student may have edited since. */
  readonly codeHash: string;
  /** True for a mark from an earlier visit. Its picture and game replays were not stored. */
  readonly isFromStorage?: boolean;
}

/**
 * The latest marks for one part of a project, or one assignment, in one language, and the check that is renewing
 * them.
 */
export class ProjectChecker {
  /** The marks, in the order of the questions. A check that was stopped leaves some out. */
  readonly marks = signal<readonly CheckedMark[]>([]);
  /** How far the check has got, or null if none is under way. */
  readonly progress = signal<CheckProgress | null>(null);
  readonly wasStopped = signal(false);

  private readonly hasProgress = computed(() => this.progress.value !== null);
  private readonly project: Project;
  private readonly storageKey: string;
  private running: AbortController | null = null;

  /** `project` has only the questions that are asked. `storageKey` is what its marks are stored under. */
  constructor(project: Project, storageKey: string, storedCheck: KeptCheck | undefined) {
    this.project = project;
    this.storageKey = storageKey;
    if (!storedCheck) return;
    const { codeHash } = storedCheck;
    this.marks.value = storedCheck.marks.map((mark) => ({
      ...mark,
      picture: null,
      games: [],
      codeHash,
      isFromStorage: true,
    }));
  }

  /** A component that reads this is not rendered again at each step of the progress. */
  get isBusy(): boolean {
    return this.hasProgress.value;
  }

  /** Checks every question, or checks one and leaves the other marks as they are. */
  async start(files: StudentFiles, onlyQuestion?: string): Promise<void> {
    this.running?.abort();
    const running = new AbortController();
    this.running = running;
    const questions = this.project.questions.filter(({ id }) => onlyQuestion === undefined || id === onlyQuestion);
    const codeHash = codeHashOf(files);
    if (onlyQuestion === undefined) this.marks.value = [];
    this.wasStopped.value = false;
    this.progress.value = { question: questions[0].id, done: 0, total: 1 };

    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    try {
      await checkCode({ ...this.project, questions }, guestCodeOf(files), WORKER_LAUNCHER, seed, {
        signal: running.signal,
        onMark: (mark) => {
          if (!running.signal.aborted) this.add({ ...mark, codeHash });
        },
        onProgress: (progress) => {
          if (!running.signal.aborted) this.progress.value = progress;
        },
      });
      const marks = [...this.marks.value];
      const isComplete =
        marks.length === this.project.questions.length && marks.every((mark) => mark.codeHash === codeHash);
      if (isComplete) keepCheck({ subject: this.storageKey, language: files.language, codeHash, marks });
    } catch (error) {
      // GuestClosed only means that the check was stopped on purpose.
      if (!(error instanceof GuestClosed)) complain(error);
    }
    if (this.running === running) this.progress.value = null;
  }

  stop(): void {
    this.running?.abort();
    this.wasStopped.value = true;
    this.progress.value = null;
  }

  /** Adds a mark, in place of any earlier one for the same question. */
  private add(mark: CheckedMark): void {
    const all = [mark, ...this.marks.value];
    this.marks.value = this.project.questions.flatMap(({ id }) => all.find((each) => each.id === id) ?? []);
  }
}
