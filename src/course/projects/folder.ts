/** A student's folder holds their work, and also what `project check` has written beside it. */
import { projectFile, type Wanted } from "../submissions/wanted.ts";
import { findProject } from "./index.ts";

export const DEBUG_FOLDER = "debug";
export const REPLAYS_FOLDER = "replays";

/** What counts as work on a project. A student's own debug/tools.py does, as no question has that name. */
export function workOn(projectId: string): Wanted {
  const ids = findProject(projectId).questions.map(({ id }) => id);
  const ofAQuestion = `(${DEBUG_FOLDER}|${REPLAYS_FOLDER})/(earlier/)?(${ids.join("|")})(-\\d[^/]*)?\\.(py|mjs|json)`;
  const ofTheProject = `${projectId}-pictures\\.json|earlier/${projectId}-\\d[^/]*`;
  return { ...projectFile(projectId), byProducts: new RegExp(`(^|/)(${ofAQuestion}|${ofTheProject})$`) };
}
