/** Reads one student's work from the disk, by the rules by which their teacher's `project mark` will read it. */
import { basename, dirname } from "node:path";
import { workOn } from "../../course/projects/folder.ts";
import type { Project } from "../../course/projects/question.ts";
import { readOneStudent } from "../../course/submissions/class.ts";
import { type CodeReading, readCode } from "../../course/submissions/code.ts";
import type { DirectoryEntry, Given } from "../../course/submissions/entries.ts";
import { FIT, fitOf, projectFile } from "../../course/submissions/wanted.ts";
import { givenAt } from "../given-files.ts";

/** Whether a file's name says that it is work on a project, as search.py and ada_search-1.py do. */
export function isNamedFor(project: Project, fileName: string): boolean {
  return fitOf(fileName, projectFile(project.id)) <= FIT.prefixed;
}

export async function codeInFolder(project: Project, folder: string): Promise<CodeReading> {
  const [given] = await givenAt([folder]);
  return codeIn(project, given);
}

/** The file may lie anywhere, such as among downloads, so only the files of code beside it come along as helpers. */
export async function codeInFile(project: Project, file: string): Promise<CodeReading> {
  const [{ path, entry: folder }] = await givenAt([dirname(file)]);
  const isHelper = ({ name }: DirectoryEntry): boolean => fitOf(name, projectFile(project.id)) === FIT.other;
  const beside = "list" in folder ? await folder.list() : [];
  const [{ entry: main }] = await givenAt([file]);
  const entries = [main, ...beside.filter(isHelper)];
  return codeIn(project, { path, entry: { name: basename(path), list: async () => entries } });
}

async function codeIn(project: Project, given: Given): Promise<CodeReading> {
  return readCode(await readOneStudent(given), workOn(project.id));
}
