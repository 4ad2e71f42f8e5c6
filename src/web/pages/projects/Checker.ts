/**
 * Runs a programming project's checks on a student's code in a worker, and holds the marks for the project's page. The
 * marks of a whole check are stored for the next visit.
 */

import { computed, signal } from "@preact/signals";
import type { Mark, Progress } from "../../../course/projects/check.ts";
import type { Project } from "../../../course/projects/question.ts";
import { checkCode } from "../../../course/projects/student.ts";
import { GuestClosed } from "../../../guests/guest.ts";
import { WORKER_LAUNCHER } from "../../guests/launcher.ts";
import { type KeptCheck, keepCheck } from "../../storage/items/project-checks.ts";
import { complain } from "../../ui/notices.tsx";
import { guestCodeOf, hashOf, type StudentFiles } from "./files/student-files.ts";

export interface CheckedMark extends Mark {
  /** The hash of the code that earned it, which the editor may since have left behind. */
  readonly codeHash: string;
  /** Set for a mark from an earlier visit, whose picture and games are gone. */
  readonly isFromStorage?: boolean;
}

/** The latest marks for one part or assignment in one language, and the check that is renewing them. */
export class Checker {
  /** In the order of the questions. A check that was stopped leaves some out. */
  readonly marks = signal<readonly CheckedMark[]>([]);
  /** Null unless a check is under way. */
  readonly progress = signal<Progress | null>(null);
  readonly wasStopped = signal(false);

  private readonly hasProgress = computed(() => this.progress.value !== null);
  private readonly project: Project;
  private readonly subject: string;
  private running: AbortController | null = null;

  /** `project` has only the questions that are asked. `subject` is what its marks are stored under. */
  constructor(project: Project, subject: string, kept: KeptCheck | undefined) {
    this.project = project;
    this.subject = subject;
    if (!kept) return;
    const { codeHash } = kept;
    this.marks.value = kept.marks.map((mark) => ({ ...mark, picture: null, games: [], codeHash, isFromStorage: true }));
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
    const questions = this.project.questions.filter(({ id }) => id === (onlyQuestion ?? id));
    const codeHash = hashOf(files);
    if (onlyQuestion === undefined) this.marks.value = [];
    this.wasStopped.value = false;
    this.progress.value = { question: questions[0].id, done: 0, total: 1 };

    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    try {
      await checkCode({ ...this.project, questions }, guestCodeOf(files), WORKER_LAUNCHER, seed, {
        signal: running.signal,
        onMark: (mark) => running.signal.aborted || this.add({ ...mark, codeHash }),
        onProgress: (progress) => {
          if (!running.signal.aborted) this.progress.value = progress;
        },
      });
      const marks = [...this.marks.value];
      const isWhole =
        marks.length === this.project.questions.length && marks.every((mark) => mark.codeHash === codeHash);
      if (isWhole) keepCheck({ subject: this.subject, language: files.language, codeHash, marks });
    } catch (error) {
      if (!(error instanceof GuestClosed)) complain(error);
    }
    if (this.running === running) this.progress.value = null;
  }

  stop(): void {
    this.running?.abort();
    this.wasStopped.value = true;
    this.progress.value = null;
  }

  private add(mark: CheckedMark): void {
    const all = [mark, ...this.marks.value];
    this.marks.value = this.project.questions.flatMap(({ id }) => all.find((each) => each.id === id) ?? []);
  }
}
