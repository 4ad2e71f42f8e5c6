/**
 * The command `project start`, with which a student begins a programming project. It writes the handout (the
 * instructions) and the starter (a file of empty functions to fill in), and never replaces the student's work. A
 * project has two parts, and starting part 2 adds its functions to the file that is there.
 */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { decodeText, encodeText } from "../../core/text.ts";
import { projectOf } from "../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../course/assignments/file.ts";
import { handoutIn, handoutOfPart, partTwoToAdd, starterOfPart } from "../../course/projects/handouts.ts";
import { fileOf, partAskedIn } from "../../course/projects/index.ts";
import { type Part, type Project, partOf } from "../../course/projects/question.ts";
import { projectFile } from "../../course/submissions/wanted.ts";
import { LANGUAGES, type Language } from "../../guests/code.ts";
import { createFile, makeFolder, openOutput, readFileBytes, readTextFile } from "../files.ts";
import { packagePath } from "../installation.ts";
import { shellQuoted, terminalSafe } from "../output.ts";
import {
  ASSIGNMENT_FILE,
  type Choices,
  chosenAssignment,
  describeAssignment,
  rememberedAssignment,
} from "./choices.ts";

interface StartFlags extends Pick<Choices, "assignment" | "part"> {
  readonly language?: Language;
}

export async function start(projectName: string, folder: string, flags: StartFlags): Promise<void> {
  const assignment = await chosenAssignment(projectName, flags);
  // An assignment is a choice of a project's questions. `--assignment` gives a teacher's, which is then saved in the
  // folder for later commands.
  const isAssigned = flags.assignment !== undefined;
  const project = projectOf(assignment);
  const part = partAskedIn(project);
  // A second part, or a later assignment on the same project, carries on with the file that is there.
  const carriesOn = isAssigned || part !== 1;
  const existingLanguage = LANGUAGES.find((each) => carriesOn && existsSync(join(folder, fileOf(project, each))));
  const language = flags.language ?? existingLanguage ?? "python";
  const file = join(folder, fileOf(project, language));
  const leftAloneMessage = terminalSafe(`${file} is there already, and is left as it is.`);
  if (existsSync(file) && !carriesOn) throw new InputError("exists", leftAloneMessage);

  await makeFolder(folder);
  if (isAssigned) {
    const output = await openOutput(rememberedAssignment(folder, project), ASSIGNMENT_FILE);
    await output.write(writeAssignmentFile(assignment));
    console.log(`${describeAssignment(assignment)}\n`);
  }
  const handouts: string[] = [];
  for (const each of new Set(project.questions.map(partOf))) {
    handouts.push(await writeHandout(folder, project, each, language));
  }
  const starter = await readShipped(`${project.id}/starter.${language === "python" ? "py" : "mjs"}`);
  const isNew = await createFile(file, starterOfPart(starter, part));
  if (isNew && part === 2) await writeHandout(folder, project, 1, language);
  if (!isNew) {
    const hasAdded = part !== 1 && (await addPartTwo(file, project, starter));
    console.log(hasAdded ? terminalSafe(`The functions of part 2 are now at the end of ${file}.`) : leftAloneMessage);
  }

  const partFlag = isAssigned || part === 1 ? "" : ` --part ${part}`;
  const command = `ghostlight project check ${shellQuoted(folder)}${partFlag}`;
  console.log(terminalSafe(`Read ${handouts.join(" and ")}, write your answers in ${file}, and run: ${command}`));
}

export function handoutPath(folder: string, projectId: string, part: Part): string {
  return join(folder, part === 1 ? `${projectId}.md` : `${projectId}-part-2.md`);
}

/** Reads one of the projects' files that come with Ghostlight. */
function readShipped(path: string): Promise<string> {
  return readTextFile(packagePath(`projects/${path}`));
}

/** Returns the handout's path. One that is there is kept, as the student may have written notes in it. */
async function writeHandout(folder: string, { id }: Project, part: Part, language: Language): Promise<string> {
  const path = handoutPath(folder, id, part);
  const text = handoutOfPart(await readShipped(`${id}/handout.md`), part) + (await readShipped("checking.md"));
  await createFile(path, handoutIn(language, text));
  return path;
}

/** Returns false if the file has part 2 already. A copy of the file as it was is kept. */
async function addPartTwo(file: string, { id }: Project, starter: string): Promise<boolean> {
  const bytes = await readFileBytes(file, projectFile(id).megabytes);
  const code = decodeText(bytes);
  const addition = partTwoToAdd(code, starter);
  if (addition === "") return false;
  // The student's own bytes stay as they are, unless they are UTF-16, to which no UTF-8 can be added.
  const studentBytes = bytes.includes(0) ? encodeText(code) : bytes;
  // `openOutput` replaces only a file whose content it `recognizes`, and any content may be the student's code.
  const output = await openOutput(file, { name: "your code", recognizes: () => true });
  await output.write(Buffer.concat([studentBytes, encodeText(addition)]));
  return true;
}
