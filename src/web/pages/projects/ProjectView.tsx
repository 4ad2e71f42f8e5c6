import { marked } from "marked";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { ProjectAssignment } from "../../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../../course/assignments/file.ts";
import { handoutIn } from "../../../course/projects/handouts.ts";
import { fileOf } from "../../../course/projects/index.ts";
import type { Project } from "../../../course/projects/question.ts";
import type { Language } from "../../../guests/code.ts";
import { hashText } from "../../../replay/hash.ts";
import { Editor } from "../../code/Editor.tsx";
import { PythonProgress } from "../../code/PythonProgress.tsx";
import { href } from "../../router.ts";
import { rememberAssignment } from "../../storage/items/project-assignments.ts";
import { subjectOf } from "../../storage/items/project-checks.ts";
import { changeWork, LANGUAGE_NAMES, replaceCode, workOn } from "../../storage/items/project-work.ts";
import { announceDeleted } from "../../storage/recently-deleted.ts";

import { downloadText, pickFile, readFileText, useFileDrop } from "../../ui/files.ts";
import { complain, notify } from "../../ui/notices.tsx";
import { TopBar } from "../../ui/Page.tsx";
import { AssignmentSummary } from "./assignments/AssignmentSummary.tsx";
import { teachersPage } from "./assignments/addresses.ts";
import { Marks } from "./Marks.tsx";
import { handOver } from "./marking/hand-over.ts";
import { useCheck } from "./useCheck.ts";

const FILES = import.meta.glob<string>("../../../../projects/**/*.{md,py,mjs}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const textOf = (path: string): string => FILES[`../../../../projects/${path}`];
const LANGUAGES = Object.entries(LANGUAGE_NAMES) as [Language, string][];
const VIEWS = ["Handout", "Code", "Marks"] as const;

interface ProjectViewProps {
  /** With an assignment, this has only the assignment's questions, at its points. */
  readonly project: Project;
  readonly assignment: ProjectAssignment | null;
}

export function ProjectView({ project, assignment }: ProjectViewProps): JSX.Element {
  const { id } = project;
  const { language, code: codes } = workOn(id);
  const codeIn = (each: Language): string => codes[each] ?? textOf(`${id}/starter.${each === "python" ? "py" : "mjs"}`);
  const code = language ? codeIn(language) : "";
  const subject = assignment ? subjectOf(writeAssignmentFile(assignment)) : id;
  const { check, start, stop } = useCheck(project, subject, language);
  const [view, setView] = useState<(typeof VIEWS)[number]>(check ? "Marks" : "Handout");
  const isStale = check?.codeHash !== hashText(code);
  useEffect(() => {
    if (assignment) rememberAssignment("followed", { file: writeAssignmentFile(assignment) });
  }, [assignment]);
  const handout = useMemo(
    () =>
      marked(handoutIn(language ?? "python", textOf(`${id}/handout.md`).replace(/^# .*/, "") + textOf("checking.md")), {
        async: false,
      }),
    [language],
  );
  const fault = useMemo(() => {
    const [, line, message] =
      check?.marks.map((mark) => /^\w+\.\w+:(\d+): (.*)/.exec(mark.message)).find(Boolean) ?? [];
    return line && !check?.busy ? { message, place: { line: Number(line) } } : null;
  }, [check]);

  function run(): void {
    if (language) start(language, code);
    setView("Marks");
  }

  function handIn(file: string): void {
    downloadText(file, code);
    notify(`Saved as ${file}. Give that file to your teacher, or upload it to your course.`);
  }

  async function open(file: File): Promise<void> {
    if (assignment && /\.zip$/i.test(file.name)) {
      const onChoose = (): void => handOver(file, assignment);
      return notify("A zip cannot be opened as code.", { label: "Mark it as a class", onChoose });
    }
    const its = /\.py$/i.test(file.name) ? "python" : /\.m?js$/i.test(file.name) ? "js" : null;
    if (!its) return complain(`${file.name} is not a .py or .mjs file.`);
    const text = (await readFileText(file)).replace(/\r\n?/g, "\n");
    const replaced = replaceCode({ project: id, language: its, code: text });
    setView("Code");
    if (replaced) announceDeleted("The code that you had before", replaced);
    else notify(`${file.name} is open.`);
  }
  const openFile = (file: File): void => void open(file).catch(complain);
  useFileDrop(openFile);

  return (
    <div class="project" data-view={view}>
      <TopBar title={assignment?.title ?? project.title} back={{ href: href("projects"), label: "All projects" }}>
        {language && (
          <select
            aria-label="Language"
            value={language}
            onChange={({ currentTarget }) => changeWork(id, { language: currentTarget.value as Language })}
          >
            {LANGUAGES.map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        )}
      </TopBar>
      <main>
        <nav class="row" aria-label="Parts">
          {VIEWS.map((name) => (
            <button key={name} type="button" name={name} aria-pressed={name === view} onClick={() => setView(name)}>
              {name}
            </button>
          ))}
        </nav>
        <section
          class="project-handout prose"
          aria-label="Handout"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
          tabIndex={0}
        >
          {assignment && <AssignmentSummary assignment={assignment} />}
          <div dangerouslySetInnerHTML={{ __html: handout }} />
          {assignment && (
            <p class="dim">
              Is this your class? <a href={teachersPage(assignment)}>Open the teacher’s page</a> to mark it.
            </p>
          )}
        </section>
        <section class="project-marks" aria-label="Marks">
          <Marks project={project} check={check} isStale={isStale} />
        </section>
        <section class="project-code" aria-label="Your code">
          {language ? (
            <Editor
              key={language}
              language={language}
              code={code}
              fault={isStale ? null : fault}
              onChange={(text) => changeWork(id, { code: { [language]: text } })}
              onRun={run}
            />
          ) : (
            <p class="dim">Choose a language to start. You can change it later, and both files are kept.</p>
          )}
          <p id="editor-keys" class="visually-hidden">
            Ctrl+Enter or ⌘Enter checks. Esc, then Tab, leaves the editor.
          </p>
        </section>
        <footer class="row">
          {language === "python" && <PythonProgress />}
          {language ? (
            <>
              <button type="button" class="primary" onClick={check?.busy ? stop : run}>
                {check?.busy ? "Stop" : "Check"}
              </button>
              <button type="button" onClick={() => handIn(fileOf(project, language))}>
                Hand in
              </button>
              <button type="button" onClick={() => pickFile(openFile)}>
                Open a file
              </button>
            </>
          ) : (
            LANGUAGES.map(([value, name]) => (
              <button key={value} type="button" class="primary" onClick={() => changeWork(id, { language: value })}>
                Use {name}
              </button>
            ))
          )}
        </footer>
      </main>
    </div>
  );
}
