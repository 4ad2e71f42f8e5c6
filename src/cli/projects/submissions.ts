/** Whose each file is, however a class was handed over. */
import { basename, dirname, relative, resolve } from "node:path";
import type { HandIn } from "../../course/homework/hand-ins.ts";
import type { Project } from "../../course/projects/question.ts";
import { handInsAt, isWorkOn } from "./work.ts";

/** Canvas keeps a class flat: NAME_[LATE_]STUDENT_FILE_what-it-was-called. */
const CANVAS = /^(.+?)_(?:late_)?(\d+)_\d{3,}_/i;
const MOODLE = /_(\d+)_assignsubmission_\w*$/i;

/** Each path is one student's or a whole class's. Namesakes under different paths go by those too. */
export async function submissionsIn(project: Project, paths: readonly string[]): Promise<Map<string, HandIn[]>> {
  const found: { name: string; path: string; files: HandIn[] }[] = [];
  for (const path of new Set(paths.map((each) => resolve(each)))) {
    const files = await handInsAt([path]);
    const isClass =
      files.filter(({ file }) => isWorkOn(project, file)).length > 1 || files.some(({ file }) => siteNameIn(file));
    const own = basename(isWorkOn(project, path) ? dirname(path) : path).replace(/\.zip$/i, "");
    const groups = isClass || paths.length === 1 ? byStudent(project, files) : [[own, files] as const];
    for (const [name, files] of groups) found.push({ name, path, files });
  }
  const hasNamesake = (name: string): boolean => found.filter((other) => other.name === name).length > 1;
  const named = found.map(
    ({ name, path, files }) => [hasNamesake(name) ? `${name} in ${relative("", path)}` : name, files] as const,
  );
  return new Map(named.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The name and number that a course's site has put in a path. */
export function siteNameIn(file: string): string | undefined {
  const part = file.split("/").find((each) => MOODLE.test(each) || (CANVAS.test(each) && /\.\w+$/.test(each)));
  return part && (MOODLE.test(part) ? part.replace(MOODLE, " $1") : CANVAS.exec(part)?.slice(1).join(" "));
}

/** Failing that, students are told apart by the first part in which the paths of their work differ. */
function byStudent(project: Project, handIns: readonly HandIn[]): Map<string, HandIn[]> {
  const partsOf = ({ file }: HandIn): string[] => file.split("/");
  const work = handIns.filter(({ file }) => isWorkOn(project, file)).map(partsOf);
  const [first = []] = work;
  const differs = first.findIndex((part, at) => work.some((other) => other[at] !== part));
  // One student alone goes by the name of their folder.
  const depth = differs >= 0 ? differs : Math.max(0, first.length - 2);

  const submissions = new Map<string, HandIn[]>();
  for (const handIn of handIns) {
    const parts = partsOf(handIn);
    const isLoose = parts.length <= depth + 1 && !isWorkOn(project, handIn.file) && !/\.zip$/i.test(handIn.file);
    const name =
      siteNameIn(handIn.file) ?? (isLoose ? null : parts[Math.min(depth, parts.length - 1)].replace(/\.zip$/i, ""));
    if (name !== null) submissions.set(name, [...(submissions.get(name) ?? []), handIn]);
  }
  return submissions;
}
