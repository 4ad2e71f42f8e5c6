/**
 * Reads one student's code for a project from the disk, for `project check` and the Gradescope autograder. It chooses
 * files by the same rules as the teacher's `project mark`, so that the student sees the mark that they will get.
 */
import { basename, dirname } from "node:path";
import { projectWorkFiles } from "../../course/projects/folder.ts";
import type { Project } from "../../course/projects/question.ts";
import { readOneStudent } from "../../course/submissions/class.ts";
import { type CodeReading, readCode } from "../../course/submissions/code.ts";
import type { DirectoryEntry, GivenPath } from "../../course/submissions/entries.ts";
import { FIT, fitOf, projectFile } from "../../course/submissions/wanted.ts";
import { findGivenFiles } from "../given-files.ts";

/** Whether a file's name says that it is work on a project, as search.py and ada_search-1.py do. */
export function isNamedFor(project: Project, fileName: string): boolean {
  // `fitOf` rates how well a name fits that of the project's file, and a lower number is better.
  return fitOf(fileName, projectFile(project.id)) <= FIT.prefixed;
}

export async function codeInFolder(project: Project, folder: string): Promise<CodeReading> {
  const [given] = await findGivenFiles([folder]);
  return codeIn(project, given);
}

/**
 * The file may lie anywhere, such as among downloads. So only the other files of code beside it are read with it, and
 * no data, tests or other versions of the file itself.
 */
export async function codeInFile(project: Project, file: string): Promise<CodeReading> {
  const [{ path, entry: folder }] = await findGivenFiles([dirname(file)]);
  // A helper is a file of code that is named neither like the project's file nor like a test.
  const isHelper = ({ name }: DirectoryEntry): boolean => fitOf(name, projectFile(project.id)) === FIT.other;
  const beside = "list" in folder ? await folder.list() : [];
  const [{ entry: main }] = await findGivenFiles([file]);
  const entries = [main, ...beside.filter(isHelper)];
  return codeIn(project, { path, entry: { name: basename(path), list: async () => entries } });
}

async function codeIn(project: Project, given: GivenPath): Promise<CodeReading> {
  return readCode(await readOneStudent(given), projectWorkFiles(project.id));
}
