/**
 * Declares `ghostlight project`, with which teachers set and mark the course's programming projects, and students start
 * and check them. Most of the work is done in ../projects/.
 */
import { type Command, Option } from "commander";
import { PART_CHOICES, PROJECTS, withPart } from "../../course/projects/index.ts";
import type { Part, Project } from "../../course/projects/question.ts";
import { LANGUAGES } from "../../guests/code.ts";
import { collect, wholeNumber } from "../flags.ts";
import { addHostingFlags } from "../guests/hosting-flags.ts";
import { withGradebookFlags } from "../mark-book-files.ts";
import { printJson } from "../output.ts";
import { check, watchProject } from "../projects/check.ts";
import { packAutograder } from "../projects/gradescope.ts";
import { set } from "../projects/set.ts";
import { start } from "../projects/start.ts";

function partOption(): Option {
  return new Option("--part <part>", "the part of the project (default: 1)").choices(PART_CHOICES);
}

function addQuestionFlags(command: Command): Command {
  return command
    .addOption(partOption())
    .option("--question <id>", "only this question, by its id or its number; repeat it for more", collect)
    .option("--points <id=number>", "other points for a question; repeat it for more", collect);
}

/** Adds the flags of every subcommand that checks students' code: which questions to ask, and where the code runs. */
function addCheckingFlags(command: Command): Command {
  return addHostingFlags(addQuestionFlags(command))
    .option("--assignment <file|link>", "ask this assignment's questions, for its points")
    .option("--seed <number>", "draw the cases from this seed", wholeNumber(0));
}

export function register(program: Command): void {
  const project = program.command("project").description("set, start, check, mark and quiz programming projects");
  project
    .command("list")
    .description("list the projects and their questions")
    .option("--json", "print JSON")
    .action(list);
  addQuestionFlags(project.command("set <name>").description("write an assignment, and print its link"))
    .requiredOption("--out <file>", "the JSON file to write")
    .option("--title <text>", "its title, which also names its column in a gradebook (default: the project's)")
    .option("--due <time>", 'when it is due, as 2027-01-15 or "2027-01-15 17:00", on this computer\'s clock')
    .option("--app <address>", "the address at which students open the app, for the link")
    .action(set);
  project
    .command("start <name> <folder>")
    .description("write a project's handout and starter file")
    .addOption(new Option("--language <name>", "the language to work in (default: python)").choices(LANGUAGES))
    .addOption(partOption())
    .option("--assignment <file|link>", "work on this assignment; the folder remembers it")
    .action(start);
  addCheckingFlags(project.command("check <folder>").description("check one student's work"))
    .option("--json", "print the marks as JSON")
    .action(check);
  addCheckingFlags(project.command("watch <folder>").description("check one student's work, and show it in the app"))
    .option("--port <number>", "port to listen on; 0 takes any free one", wholeNumber(0, 65535))
    .option("--no-open", "print the address, and open no browser")
    .action(watchProject);
  withGradebookFlags(
    addCheckingFlags(project.command("mark <name> <submissions...>").description("mark a class, from folders or zips")),
  )
    .requiredOption("--out <file>", "the CSV to write; the feedback goes in a folder beside it")
    .option("--jobs <number>", "how many to mark at once", wholeNumber(1, 256), 1)
    .option("--json", "print the class as JSON")
    .action(async (name, paths, flags) => (await import("../projects/mark.ts")).mark(name, paths, flags));
  addCheckingFlags(
    project.command("quiz <name> <submissions...>").description("write a quiz on each student's own code"),
  )
    .requiredOption("--out <folder>", "where to write the sheets and the key")
    .option("--jobs <number>", "how many to work on at once (default: one for each core, up to 4)", wholeNumber(1, 256))
    .option("--json", "print the questions and answers as JSON")
    .action(async (name, paths, flags) => (await import("../projects/quiz.ts")).quiz(name, paths, flags));
  addCheckingFlags(project.command("gradescope <name>").description("pack an autograder for Gradescope"))
    .requiredOption("--out <file>", "the zip to write")
    .action(packAutograder);
}

function list({ json }: { json?: boolean }): void {
  if (json) {
    // A project has two parts. `questions` lists only the first, which is the one that commands mark by default.
    const projects = PROJECTS.map((project) => ({
      ...project,
      questions: questionsOf(project, 1),
      part2: questionsOf(project, 2),
    }));
    printJson(projects);
    return;
  }
  for (const project of PROJECTS) {
    console.log(`${project.id.padEnd(10)}${project.about}`);
    for (const part of [1, 2] as const) {
      const questions = questionsOf(project, part).map(({ id, points }) => `${id} (${points})`);
      if (questions.length > 0) console.log(`  part ${part}  ${questions.join(", ")}`);
    }
  }
}

function questionsOf(project: Project, part: Part): { id: string; title: string; points: number }[] {
  return withPart(project, part).questions.map(({ id, title, points }) => ({ id, title, points }));
}
