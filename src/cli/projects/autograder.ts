/**
 * The script that Gradescope, a site that grades uploaded code, runs for each submission to a programming project. It
 * tests the student's code, and writes results.json in Gradescope's format. Its argument is Gradescope's root folder,
 * in which source/ holds what gradescope.ts packed.
 */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { projectOf } from "../../course/assignments/assignment.ts";
import { feedbackOf } from "../../course/marks/student-feedback.ts";
import { checkCode } from "../../course/projects/student.ts";
import { replaceInternalFile } from "../files.ts";
import { launcherFor } from "../guests/launchers.ts";
import { loadAssignment } from "./choices.ts";
import { codeInFolder } from "./own-code.ts";

const root = process.argv[2];
const settings = JSON.parse(await readFile(join(root, "source/settings.json"), "utf8"));
const wheels = settings.wheels.map((name: string) => join(root, "source/wheels", name));
// These say how students' code is run: under a wrapper command, outside the sandbox, and with which Python packages.
const hosting = { wrap: settings.wrap, unconfined: settings.unconfined, package: wheels };
const project = projectOf(await loadAssignment(join(root, "source/assignment.json")));

async function results(): Promise<object> {
  try {
    const { code, problem } = await codeInFolder(project, join(root, "submission"));
    if (problem) throw problem;
    const { score, questions } = await checkCode(project, code, launcherFor(hosting), settings.seed);
    const tests = questions.map((mark) => ({
      name: mark.title,
      score: mark.score,
      max_score: mark.outOf,
      status: mark.passed ? "passed" : "failed",
      output: feedbackOf(mark),
      output_format: "text",
    }));
    return { score, tests };
  } catch (error) {
    // With no results, Gradescope tells the teacher that the autograder has failed.
    if (!(error instanceof InputError) || error.code === "cannot-start") throw error;
    return { score: 0, output: error.message, output_format: "text" };
  }
}

await replaceInternalFile(join(root, "results/results.json"), JSON.stringify(await results()));
