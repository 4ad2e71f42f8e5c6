/** Checks a student's code in a guest. The command line, the autograder and the app all come through here. */
import type { GuestCode } from "../../guests/code.ts";
import { Guest, type Launcher } from "../../guests/guest.ts";
import type { CallSettings } from "../../guests/services/calls.ts";
import { LIMITS, type Student } from "./calls.ts";
import { checkProject, type Mark, type Report } from "./check.ts";
import type { Project } from "./question.ts";

export interface CheckOptions {
  onMark?(mark: Mark): void;
  /** Stops the check, which then fails with GuestClosed. An AbortSignal will do. */
  readonly signal?: { addEventListener(type: "abort", listener: () => void): void };
}

/** A fault of the machine, or of the sandbox, is thrown as an InputError and never becomes a mark. */
export function checkCode(
  project: Project,
  code: GuestCode,
  launcher: Launcher,
  seed: number,
  { onMark, signal }: CheckOptions = {},
): Promise<Report> {
  const guest = new Guest(launcher, {
    code,
    service: "calls",
    settings: { mostLoggedCalls: LIMITS.loggedCalls } satisfies CallSettings,
    loadSeconds: LIMITS.loadSeconds,
    megabytes: LIMITS.megabytes,
    printLimit: LIMITS.printedCharacters,
    isPortable: true,
  });
  signal?.addEventListener("abort", () => void guest.close());
  const student: Student = {
    file: code.main,
    language: code.language,
    ask: (request, randomSeed) => guest.ask(request, { seconds: LIMITS.seconds, seed: randomSeed }),
  };
  return checkProject(project, student, seed, onMark).finally(() => guest.close());
}
