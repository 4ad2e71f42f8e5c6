/** Checks students' code for `project mark`, and keeps each result, so that no later run checks the same code again. */
import { stat } from "node:fs/promises";
import { decodeText } from "../../core/text.ts";
import { type QuestionResult, resultOf } from "../../course/marks/records.ts";
import type { Project } from "../../course/projects/question.ts";
import type { GuestCode } from "../../guests/code.ts";
import { ownPath } from "../installation.ts";
import { keyOf, Shelf } from "../shelf.ts";
import type { Choices } from "./choices.ts";
import { checkWork } from "./work.ts";

const VERSION = 2;

export class CachedCheck {
  /** How many checks were run, as opposed to found in the cache. */
  checkedAnew = 0;
  private readonly project: Project;
  private readonly choices: Choices;
  private readonly cache: Shelf;

  constructor(project: Project, choices: Choices, folder: string) {
    this.project = project;
    this.choices = choices;
    this.cache = new Shelf(folder, VERSION);
  }

  /** A fault of the machine is thrown, and nothing is kept from it. */
  async check(code: GuestCode, seed: number): Promise<{ questions: QuestionResult[] }> {
    const { project } = this;
    const work = { file: code.main, language: code.language, source: decodeText(code.files[code.main]) };
    const { mtimeMs: checkerBuilt } = await stat(ownPath("dist/lib/course/projects/check.js"));
    const key = keyOf([work, seed, checkerBuilt, project.questions.map(({ id, points }) => [id, points])]);
    return this.cache.keep(key, async () => {
      const { questions } = await checkWork(project, code, seed, this.choices.wrap);
      this.checkedAnew++;
      return { questions: questions.map(resultOf) };
    });
  }
}
