/** Checks students' code for `project mark`, and keeps each result, so that no later run checks the same code again. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { type QuestionResult, resultOf } from "../../course/marks/records.ts";
import type { Project } from "../../course/projects/question.ts";
import { checkCode } from "../../course/projects/student.ts";
import type { GuestCode, Language } from "../../guests/code.ts";
import { DiskCache, keyOf } from "../disk-cache.ts";
import { hostingKey, launcherFor } from "../guests/launchers.ts";
import { ownPath } from "../installation.ts";
import type { Choices } from "./choices.ts";

const VERSION = 2;

export class CachedCheck {
  /** How many checks were run, as opposed to found in the cache. */
  checkedAnew = 0;
  private readonly project: Project;
  private readonly choices: Choices;
  private readonly cache: DiskCache;
  private readonly hostingKeys = new Map<Language, Promise<string>>();
  /** Changes with the checker's code, and not when the same release is installed again. */
  private readonly checkerDigest = digestOf(ownCode());

  constructor(project: Project, choices: Choices, folder: string) {
    this.project = project;
    this.choices = choices;
    this.cache = new DiskCache(folder, VERSION);
  }

  /** A fault of the machine is thrown, and nothing is kept from it. */
  async check(code: GuestCode, seed: number): Promise<{ questions: QuestionResult[] }> {
    const { project, choices } = this;
    const hosting = this.hostingKeys.get(code.language) ?? hostingKey(choices, code.language);
    this.hostingKeys.set(code.language, hosting);
    const files = Object.entries(code.files).map(([path, bytes]) => [path, digestOf([bytes])]);
    const points = project.questions.map(({ id, points }) => [id, points]);
    const key = keyOf([code.main, files, seed, points, await hosting, this.checkerDigest]);
    return this.cache.keep(key, async () => {
      const { questions } = await checkCode(project, code, launcherFor(choices), seed);
      this.checkedAnew++;
      return { questions: questions.map(resultOf) };
    });
  }
}

function ownCode(): Uint8Array[] {
  const paths = globSync(["dist/lib/**/*.js", "python/ghostlight/_guest/*.py"], { cwd: ownPath("") });
  return paths.sort().map((path) => readFileSync(ownPath(path)));
}

function digestOf(parts: readonly Uint8Array[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}
