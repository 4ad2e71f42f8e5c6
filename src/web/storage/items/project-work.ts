/**
 * Stores the code that a student has written for each programming project: a main file, helper files, and a debug
 * script, which the checker writes to run a failing case again. Each language has its own files, so choosing the other
 * loses nothing. Whatever is replaced goes to Recently deleted, the app's trash can.
 */

import * as v from "valibot";
import { capitalize } from "../../../core/wording.ts";
import type { Language } from "../../../guests/code.ts";
import { hashText } from "../../../replay/hash.ts";
import { href } from "../../router.ts";
import { describeCode } from "../describe-code.ts";
import { type DeletedItem, deletable } from "../recently-deleted.ts";
import { askToKeepStorage, stored } from "../stored.ts";

/** The version of the stored format. */
const VERSION = 2;

const LANGUAGE = v.picklist(["python", "js"]);
const TEXTS = v.record(v.string(), v.string());

export const LANGUAGE_NAMES = { python: "Python", js: "JavaScript" } as const;

const SCRIPT = v.object({
  path: v.string(),
  text: v.string(),
  /** The hash of the text as the checker wrote it, before the student edited it. */
  originalHash: v.string(),
});
export type DebugScript = v.InferOutput<typeof SCRIPT>;

/** Version 1 had only `language`, `code` and `score`. */
const WORK = v.object({
  language: v.optional(LANGUAGE),
  /** Which of the project's two parts the student has open. */
  part: v.optional(v.picklist([1, 2])),
  /** The main file, by language. */
  code: TEXTS,
  /** The helper files, by language and then by path. */
  helpers: v.optional(v.record(v.string(), TEXTS), {}),
  /** The debug script that is open, by language. */
  scripts: v.optional(v.record(v.string(), v.nullable(SCRIPT)), {}),
  /** The score of the last check that an earlier release made, in either language. Later ones are in project-checks. */
  score: v.optional(v.number()),
});
export type ProjectWork = v.InferOutput<typeof WORK>;

const NO_WORK: ProjectWork = { code: {}, helpers: {}, scripts: {} };

const byProject = stored("project-work", VERSION, v.record(v.string(), WORK), {});

/** The stored work for a project. */
export function storedWorkOn(project: string): ProjectWork {
  return byProject.value[project] ?? NO_WORK;
}

/** Like `storedWorkOn`, but reads the storage again, so that a change builds on what another tab has stored. */
function latestWorkOn(project: string): ProjectWork {
  return byProject.latest()[project] ?? NO_WORK;
}

/** Changes a project's work. Of what is kept by language, only the languages that are given change. */
export function changeWork(project: string, changes: Partial<ProjectWork>): void {
  // This asks the browser never to clear the app's storage by itself.
  askToKeepStorage();
  const earlier = latestWorkOn(project);
  const work = {
    ...earlier,
    ...changes,
    code: { ...earlier.code, ...changes.code },
    helpers: { ...earlier.helpers, ...changes.helpers },
    scripts: { ...earlier.scripts, ...changes.scripts },
  };
  byProject.value = { ...byProject.latest(), [project]: work };
}

/** A workspace is the set of files of one project in one language. */
export interface Workspace {
  readonly project: string;
  readonly language: Language;
}

const PROJECT_CODE = v.object({ project: v.string(), language: LANGUAGE, code: v.string() });
type ProjectCode = v.InferOutput<typeof PROJECT_CODE>;

/**
 * `deletable` registers a kind of item with Recently deleted, and returns the function that puts one there. `restore`
 * returns the address of the page that shows the item.
 */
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

/**
 * Replaces the main file, and switches to its language. If the earlier code differs, it goes to Recently deleted, and
 * its entry there is returned.
 */
export function replaceCode({ project, language, code }: ProjectCode): DeletedItem | undefined {
  const earlier = latestWorkOn(project).code[language];
  const isLost = earlier !== undefined && earlier !== code;
  const entry = isLost ? keepDeletedCode({ project, language, code: earlier }, "replaced") : undefined;
  changeWork(project, { language, code: { [language]: code } });
  return entry;
}

const HELPER = v.object({ project: v.string(), language: LANGUAGE, path: v.string(), text: v.string() });
type Helper = v.InferOutput<typeof HELPER>;

const keepDeletedHelper = deletable<Helper>({
  id: "project-helper",
  heading: "Helper files of projects",
  schema: HELPER,
  describe: ({ project, path, text }) => ({ title: `${path} in ${capitalize(project)}`, details: describeCode(text) }),
  restore(earlier) {
    replaceHelper(earlier);
    return href(`projects/${earlier.project}`);
  },
});

function latestHelpers({ project, language }: Workspace): Record<string, string> {
  return latestWorkOn(project).helpers[language] ?? {};
}

export function writeHelper({ project, language, path, text }: Helper): void {
  const helpers = { ...latestHelpers({ project, language }), [path]: text };
  changeWork(project, { language, helpers: { [language]: helpers } });
}

/** Writes a helper file. A different text at that path goes to Recently deleted, and its entry there is returned. */
export function replaceHelper(helper: Helper): DeletedItem | undefined {
  const earlier = latestHelpers(helper)[helper.path];
  const isLost = earlier !== undefined && earlier !== helper.text;
  const entry = isLost ? keepDeletedHelper({ ...helper, text: earlier }, "replaced") : undefined;
  writeHelper(helper);
  return entry;
}

/** Renames a helper file. The caller must make sure that the new path is free. */
export function renameHelper(workspace: Workspace, path: string, newPath: string): void {
  const entries = Object.entries(latestHelpers(workspace));
  const renamed = entries.map(([each, text]) => [each === path ? newPath : each, text]);
  changeWork(workspace.project, { helpers: { [workspace.language]: Object.fromEntries(renamed) } });
}

export function deleteHelper({ project, language }: Workspace, path: string): DeletedItem {
  const { [path]: text = "", ...others } = latestHelpers({ project, language });
  const entry = keepDeletedHelper({ project, language, path, text }, "deleted");
  changeWork(project, { helpers: { [language]: others } });
  return entry;
}

const EDITED_SCRIPT = v.object({ project: v.string(), language: LANGUAGE, script: SCRIPT });

const keepDeletedScript = deletable({
  id: "project-script",
  heading: "Debug scripts that you edited",
  schema: EDITED_SCRIPT,
  describe: ({ project, script }) => ({
    title: `${script.path} in ${capitalize(project)}`,
    details: describeCode(script.text),
  }),
  restore({ project, language, script }) {
    replaceScript({ project, language }, script);
    return href(`projects/${project}`);
  },
});

/**
 * Opens a debug script, or with null closes it. One that the user had edited goes to Recently deleted, and its entry
 * there is returned.
 */
export function replaceScript({ project, language }: Workspace, script: DebugScript | null): DeletedItem | undefined {
  const earlier = latestWorkOn(project).scripts[language];
  const isLost = earlier && hashText(earlier.text) !== earlier.originalHash && earlier.text !== script?.text;
  const entry = isLost ? keepDeletedScript({ project, language, script: earlier }, "replaced") : undefined;
  changeWork(project, { language, scripts: { [language]: script } });
  return entry;
}
