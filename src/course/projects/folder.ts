/**
 * Tells a student's own work on a programming project from the files that `ghostlight project check` writes into the
 * same folder: debug scripts, replays and pictures. Those files are called by-products, and are not marked.
 */
import { projectFile, type WantedFile } from "../submissions/wanted.ts";
import { findProject } from "./index.ts";

export const DEBUG_FOLDER = "debug";
export const REPLAYS_FOLDER = "replays";

/**
 * Describes which files of a folder count as work on a project. A by-product is known by its name, which holds the id
 * of a question or of the project, so a student's own debug/tools.py still counts as work.
 */
export function projectWorkFiles(projectId: string): WantedFile {
  const questionIds = findProject(projectId).questions.map(({ id }) => id);
  // For example, debug/minimax.py or replays/reflex-1.json. A folder called earlier/ holds older copies.
  const questionOutput = `(${DEBUG_FOLDER}|${REPLAYS_FOLDER})/(earlier/)?(${questionIds.join("|")})(-\\d[^/]*)?\\.(py|mjs|json)`;
  const projectOutput = `${projectId}-pictures\\.json|earlier/${projectId}-\\d[^/]*`;
  return { ...projectFile(projectId), byProducts: new RegExp(`(^|/)(${questionOutput}|${projectOutput})$`) };
}
