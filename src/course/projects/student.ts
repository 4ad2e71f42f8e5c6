/**
 * Loads a student's code into a sandbox, and checks it against a programming project. The sandbox is called the guest,
 * and a launcher starts it as a process or as a web worker. The command line, the autograder and the app all come
 * through here.
 */
import { oneLine } from "../../core/csv.ts";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import type { GuestCode } from "../../guests/code.ts";
import { GuestFault } from "../../guests/fault.ts";
import { Guest, type Launcher } from "../../guests/guest.ts";
import type { CallSettings } from "../../guests/services/calls.ts";
import { LIMITS, type Student } from "./calls.ts";
import { type CheckListeners, checkProject, type ProjectReport } from "./check.ts";
import type { Project } from "./question.ts";

/** The code of the InputError for a process that the system keeps killing. */
const KILLED = "killed";

/** `savedAs` is the main file's name on the disk, if the file is loaded under another. */
export interface CheckOptions extends CheckListeners, Pick<Student, "savedAs"> {
  /** Stops the check, which then fails with GuestClosed. An AbortSignal will do. */
  readonly signal?: { addEventListener(type: "abort", listener: () => void): void };
}

/**
 * Marks the code on test cases that are made from `seed`. A fault of the machine, or of the sandbox, is thrown as an
 * InputError and never costs the student points.
 */
export function checkCode(
  project: Project,
  code: GuestCode,
  launcher: Launcher,
  seed: number,
  { signal, savedAs, ...listeners }: CheckOptions = {},
): Promise<ProjectReport> {
  const student = openStudent(code, launcher);
  signal?.addEventListener("abort", () => void student.close());
  return checkProject(project, { ...student, savedAs }, seed, listeners).finally(() => student.close());
}

/**
 * Returns a handle by which the code's functions can be called. The guest starts at the first call, and serves any
 * number of checks until it is closed.
 */
export function openStudent(code: GuestCode, launcher: Launcher): Student & { close(): Promise<void> } {
  const guest = new Guest(launcher, {
    code,
    // The guest's job is to call the student's functions on request.
    service: "calls",
    // Code that calls the functions that we pass to it more often than this, in one request, is stopped as endless.
    settings: { mostLoggedCalls: LIMITS.loggedCalls } satisfies CallSettings,
    loadSeconds: LIMITS.loadSeconds,
    megabytes: LIMITS.megabytes,
    printLimit: LIMITS.printedCharacters,
    // The code gets only the modules that it would also have in a browser.
    isPortable: true,
  });
  let kills = 0;

  /**
   * Throws the error again. If the system kills the process once, the question is tried again alone. A second kill
   * becomes an InputError, which stops the command and so costs the student no marks.
   */
  function stopAtSecondKill(error: unknown): never {
    const isKill = error instanceof GuestFault && error.fault.isUncertain && error.fault.detail?.endsWith("SIGKILL");
    if (isKill) kills++;
    if (kills < 2) throw error;
    throw new InputError(KILLED, "The system twice killed the process that ran the code. It may be short of memory.");
  }

  return {
    file: code.main,
    language: code.language,
    files: Object.keys(code.files).filter((path) => /\.(py|m?js)$/i.test(path)),
    ask: (requests, seed, seconds) => guest.ask(requests, { seconds, seed }).catch(stopAtSecondKill),
    sourceOf: (file) => (Object.hasOwn(code.files, file) ? decodeText(code.files[file]) : undefined),
    close: () => guest.close(),
  };
}

/** Waits for the work on one student's code. If its process was killed twice, adds the student's name to the error. */
export function withStudentInKillError<Result>(student: string, work: Promise<Result>): Promise<Result> {
  return work.catch((error: unknown) => {
    const isKilled = error instanceof InputError && error.code === KILLED;
    throw isKilled ? new InputError(KILLED, `${oneLine(student)}: ${error.message}`) : error;
  });
}
