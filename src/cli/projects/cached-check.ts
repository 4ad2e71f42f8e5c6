/**
 * Tests students' code for the command `project mark`, and caches each result on disk, so that no later run tests the
 * same code again.
 */
import { type QuestionResult, storedResultOf } from "../../course/marks/records.ts";
import type { Project } from "../../course/projects/question.ts";
import { checkCode } from "../../course/projects/student.ts";
import type { GuestCode } from "../../guests/code.ts";
import { launcherFor } from "../guests/launchers.ts";
import type { Choices } from "./choices.ts";
import { ResultCache } from "./result-cache.ts";

export class CachedCheck {
  private readonly project: Project;
  private readonly choices: Choices;
  private readonly cache: ResultCache;

  /** `choices` are the command's flags, which say how students' code is run. `folder` holds the cache. */
  constructor(project: Project, choices: Choices, folder: string) {
    this.project = project;
    this.choices = choices;
    this.cache = new ResultCache(choices, folder);
  }

  /** How many checks were run, as opposed to found in the cache. */
  get checkedAnew(): number {
    return this.cache.madeAnew;
  }

  /** `seed` decides the test cases. */
  check(code: GuestCode, seed: number): Promise<{ questions: QuestionResult[] }> {
    const { project, choices } = this;
    const points = project.questions.map(({ id, points }) => [id, points]);
    // `keep` runs the check only if it has no result for this code and these settings.
    const settings = [seed, points];
    return this.cache.keep(code, settings, async () => {
      const { questions } = await checkCode(project, code, launcherFor(choices), seed);
      return { questions: questions.map(storedResultOf) };
    });
  }
}
