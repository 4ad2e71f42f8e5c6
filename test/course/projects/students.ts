/**
 * Makes students for the tests of the programming projects, from the right solutions or from those with a mistake put
 * in.
 */
import { readdirSync, readFileSync } from "node:fs";
import { LIMITS } from "../../../src/course/projects/calls.ts";
import { checkProject } from "../../../src/course/projects/check.ts";
import { findProject, PROJECTS, withPart, withQuestions } from "../../../src/course/projects/index.ts";
import { GuestFault } from "../../../src/guests/fault.ts";
import { serverHere } from "../../support/guests.ts";

const SOLUTIONS = "test/projects/solutions";

export const solution = (file) => readFileSync(`${SOLUTIONS}/${file}`, "utf8");

/** The names of a project's solutions in one language, such as search.py and search-second.py. */
export const solutionsOf = (id, extension) =>
  readdirSync(SOLUTIONS).filter((file) => [`${id}.${extension}`, `${id}-second.${extension}`].includes(file));

/** PROJECT and QUESTION in the environment narrow the tests that all projects share. */
export const CHOSEN_PROJECTS = PROJECTS.filter(({ id }) => id === (process.env.PROJECT ?? id))
  .map((project) => ({
    ...project,
    questions: project.questions.filter(({ id }) => id === (process.env.QUESTION ?? id)),
  }))
  .filter(({ questions }) => questions.length > 0);

/** JavaScript that we trust, run in this process and with no limits. */
export async function studentHere(file, source) {
  const server = serverHere({ [file]: source }, file);
  const reply = async (message) => JSON.parse(await server.reply(message));
  const loaded = await reply({ type: "load", service: "calls", settings: { mostLoggedCalls: LIMITS.loggedCalls } });
  if (loaded.fault) throw new Error(`${file} cannot be loaded: ${loaded.fault.detail}`);
  async function ask(question, seed) {
    const ownRandom = Math.random;
    const { fault, ...answer } = await reply({ type: "question", question, seed });
    Math.random = ownRandom;
    if (fault) throw new GuestFault(fault);
    return answer;
  }
  return { file, language: "js", ask, sourceOf: () => source };
}

/** Checks the questions that are named, or else part 1. */
export async function checkHere(id, source, seed, questions = []) {
  const project = findProject(id);
  const chosen = questions.length > 0 ? withQuestions(project, questions, new Map()) : withPart(project, 1);
  return checkProject(chosen, await studentHere(`${id}.mjs`, source), seed);
}

/** A right solution with one of the mistakes in mistakes/. mistakes.ts describes their fields. */
export function sourceWith({ project, file = `${project}.mjs`, change, define }) {
  let source = solution(file);
  if (change) {
    const [right, wrong] = change;
    if (!source.includes(right)) throw new Error(`${file} has no "${right}".`);
    source = source.replace(right, () => wrong);
  }
  if (!define) return source;
  for (const [, kind, name] of define.matchAll(/export (function|class|const) (\w+)/g)) {
    source = source.replace(new RegExp(`export (function|class|const) ${name}\\b`), `$1 replaced_${kind}_${name}`);
  }
  return `${source}\n${define}\n`;
}

export async function checkMistake(mistake, seed) {
  const { questions } = await checkHere(mistake.project, sourceWith(mistake), seed, [mistake.question]);
  return questions[0];
}
