import * as v from "valibot";
import { href } from "../../router.ts";
import { capitalize } from "../../ui/text.ts";
import { describeCode } from "../describe-code.ts";
import { deletable, type Entry } from "../recently-deleted.ts";
import { askToKeepStorage, stored } from "../stored.ts";

const LANGUAGE = v.picklist(["python", "js"]);

export const LANGUAGE_NAMES = { python: "Python", js: "JavaScript" } as const;

const WORK = v.object({
  language: v.optional(LANGUAGE),
  /** By language, so that choosing the other loses nothing. */
  code: v.record(v.string(), v.string()),
  /** The score of the last check that an earlier release made, in either language. Later ones are in project-checks. */
  score: v.optional(v.number()),
});
export type Work = v.InferOutput<typeof WORK>;

const byProject = stored("project-work", 1, v.record(v.string(), WORK), {});

const PROJECT_CODE = v.object({ project: v.string(), language: LANGUAGE, code: v.string() });
type ProjectCode = v.InferOutput<typeof PROJECT_CODE>;

const keepDeletedCode = deletable<ProjectCode>({
  id: "project-code",
  heading: "Project code",
  schema: PROJECT_CODE,
  describe: ({ project, language, code }) => ({
    title: `${capitalize(project)} in ${LANGUAGE_NAMES[language]}`,
    details: describeCode(code),
  }),
  restore(earlier) {
    replaceCode(earlier);
    return href(`projects/${earlier.project}`);
  },
});

/** Puts this code on show. Any other that the user had in that language goes to Recently deleted, as the entry returned. */
export function replaceCode({ project, language, code }: ProjectCode): Entry | undefined {
  const earlier = byProject.latest()[project]?.code[language];
  const isLost = earlier !== undefined && earlier !== code;
  const entry = isLost ? keepDeletedCode({ project, language, code: earlier }, "replaced") : undefined;
  changeWork(project, { language, code: { [language]: code } });
  return entry;
}

export function workOn(project: string): Work {
  return byProject.value[project] ?? { code: {} };
}

export function changeWork(project: string, { code, ...rest }: Partial<Work>): void {
  askToKeepStorage();
  const all = byProject.latest();
  byProject.value = { ...all, [project]: { ...all[project], ...rest, code: { ...all[project]?.code, ...code } } };
}
