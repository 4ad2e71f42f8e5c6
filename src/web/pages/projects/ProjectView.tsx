/**
 * Lays out a student's page for one programming project, or for an assignment, which is a teacher's choice of its
 * questions. The page has four views: the handout of instructions, the code, the marks from checking the code, and a
 * script for debugging one failed case. A project's questions may be split into part 1 and part 2, and a
 * `ProjectSession` holds the page's state.
 */

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { writeAssignmentFile } from "../../../course/assignments/file.ts";
import { handoutIn, handoutOfPart } from "../../../course/projects/handouts.ts";
import type { Language } from "../../../guests/code.ts";
import { PythonProgress } from "../../code/PythonProgress.tsx";
import { amendAddress, href, type Route } from "../../router.ts";
import { rememberAssignment } from "../../storage/items/project-assignments.ts";
import { LANGUAGE_NAMES } from "../../storage/items/project-work.ts";
import { pickedFiles } from "../../ui/given-files.ts";
import { TopBar } from "../../ui/Page.tsx";
import { useDroppedFiles } from "../../ui/useDroppedFiles.ts";
import { AssignmentSummary } from "./assignments/AssignmentSummary.tsx";
import { teacherPageAddress } from "./assignments/addresses.ts";
import { DebugView } from "./debug/DebugView.tsx";
import { CodeView } from "./files/CodeView.tsx";
import { handIn, openGiven } from "./files/open-and-hand-in.ts";
import { type HandoutSection, sectionsOf } from "./handout.ts";
import { MarksView } from "./MarksView.tsx";
import { CHECKING_GUIDE, handoutOf } from "./materials.ts";
import type { ProjectSession, ViewName } from "./ProjectSession.ts";
import "../../ui/choices.css";

const LANGUAGES = Object.entries(LANGUAGE_NAMES) as [Language, string][];

/** A wide screen shows the code beside one of the other views. A narrow screen shows one view at a time. */
export function ProjectView({ session, route }: { session: ProjectSession; route: Route }): JSX.Element {
  const { wholeProject, assignment, language, part, script } = session;
  const views: ViewName[] = script ? ["Handout", "Code", "Marks", "Debug"] : ["Handout", "Code", "Marks"];
  const view = views.includes(session.view.value) ? session.view.value : "Marks";
  const sections = useMemo(() => {
    const handout = handoutOfPart(handoutOf(wholeProject.id), part);
    return sectionsOf(handoutIn(language, `${handout}\n${CHECKING_GUIDE}`), wholeProject.questions);
  }, [language, part]);

  useEffect(() => {
    // "followed" is the browser's list of the assignments whose links this student has opened.
    if (assignment) rememberAssignment("followed", { file: writeAssignmentFile(assignment) });
  }, [assignment]);
  // A link may ask for a part. The address is then cleared of that, so a reload keeps the student's own choice.
  useLayoutEffect(() => {
    const wantedPart = Number(route.params.get("part"));
    if (assignment || (wantedPart !== 1 && wantedPart !== 2)) return;
    session.choosePart(wantedPart);
    amendAddress(route, {});
  }, [route]);
  useDroppedFiles((dropped) => void openGiven(session, dropped));

  return (
    <div class="project" data-view={view}>
      <TopBar title={assignment?.title ?? wholeProject.title} back={{ href: href("projects"), label: "All projects" }}>
        <PartAndLanguage session={session} />
      </TopBar>
      <main>
        <nav class="choices" aria-label="Views">
          {views.map((name) => (
            <button
              key={name}
              type="button"
              name={name}
              aria-pressed={name === view}
              onClick={() => session.show(name)}
            >
              {name}
            </button>
          ))}
        </nav>
        <Pane key={`Handout ${part}`} session={session} name="Handout">
          <Handout session={session} sections={sections} />
        </Pane>
        <Pane key={`Marks ${part}`} session={session} name="Marks">
          <MarksView key={language} session={session} sections={sections} />
        </Pane>
        {script && (
          <section class="project-debug" aria-label="Debug">
            <DebugView session={session} script={script} />
          </section>
        )}
        <section class="project-code" aria-label="Your code">
          {session.hasLanguage ? (
            <CodeView session={session} />
          ) : (
            <p class="dim">Choose a language to start. You can change it later, and your files in both are kept.</p>
          )}
          <p id="editor-keys" class="visually-hidden">
            Ctrl+Enter or ⌘Enter checks, or runs the debug script if that is on show. Esc, then Tab, leaves the editor.
          </p>
        </section>
        <FooterButtons session={session} />
      </main>
    </div>
  );
}

function PartAndLanguage({ session }: { session: ProjectSession }): JSX.Element {
  return (
    <>
      {session.hasTwoParts && !session.assignment && (
        <select
          aria-label="Part"
          value={session.part}
          onChange={({ currentTarget }) => session.choosePart(currentTarget.value === "2" ? 2 : 1)}
        >
          <option value="1">Part 1</option>
          <option value="2">Part 2</option>
        </select>
      )}
      {session.hasLanguage && (
        <select
          aria-label="Language"
          value={session.language}
          onChange={({ currentTarget }) => session.chooseLanguage(currentTarget.value as Language)}
        >
          {LANGUAGES.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      )}
    </>
  );
}

interface PaneProps {
  readonly session: ProjectSession;
  readonly name: "Handout" | "Marks";
  readonly children: ComponentChildren;
}

/** A view that scrolls, and remembers how far. */
function Pane({ session, name, children }: PaneProps): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  const key = `${name} ${session.part}`;
  useLayoutEffect(() => {
    pane.current?.scrollTo(0, session.scrollTops.get(key) ?? 0);
  }, [session.view.value]);
  return (
    <section
      ref={pane}
      class={`project-${name.toLowerCase()}`}
      aria-label={name}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus
      tabIndex={0}
      onScroll={({ currentTarget }) => {
        const isVisible = currentTarget.clientHeight > 0;
        if (isVisible) session.scrollTops.set(key, currentTarget.scrollTop);
      }}
    >
      {children}
    </section>
  );
}

function Handout({ session, sections }: { session: ProjectSession; sections: readonly HandoutSection[] }): JSX.Element {
  const { assignment } = session;
  const marks = session.checker.marks.value;
  return (
    <div class="handout prose">
      {assignment && <AssignmentSummary assignment={assignment} />}
      {sections.map(({ question, heading, body }, index) => {
        const mark = marks.find(({ id }) => id === question);
        return (
          <div key={index}>
            <div class="handout-heading">
              <div dangerouslySetInnerHTML={{ __html: heading }} />
              {mark && (
                <b class={mark.passed ? "project-right" : "project-wrong"}>
                  {mark.passed ? "✓" : "✗"} {mark.score}/{mark.outOf}
                </b>
              )}
            </div>
            <div dangerouslySetInnerHTML={{ __html: body }} />
          </div>
        );
      })}
      {assignment && (
        <p class="dim">
          Is this your class? <a href={teacherPageAddress(assignment)}>Open the teacher’s page</a> to mark it.
        </p>
      )}
    </div>
  );
}

function FooterButtons({ session }: { session: ProjectSession }): JSX.Element {
  const { checker } = session;
  if (!session.hasLanguage) {
    return (
      <footer class="row">
        {LANGUAGES.map(([value, name]) => (
          <button key={value} type="button" class="primary" onClick={() => session.chooseLanguage(value)}>
            Use {name}
          </button>
        ))}
      </footer>
    );
  }

  function pickFiles(): void {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.addEventListener("change", () => void openGiven(session, pickedFiles(input.files)));
    input.click();
  }

  return (
    <footer class="row">
      {session.language === "python" && <PythonProgress />}
      {session.needsPartTwo && !checker.isBusy ? (
        <button type="button" class="primary" onClick={() => session.addPartTwo()}>
          Start part 2
        </button>
      ) : (
        <button type="button" class="primary" onClick={() => (checker.isBusy ? checker.stop() : session.check())}>
          {checker.isBusy ? "Stop" : "Check"}
        </button>
      )}
      <button type="button" onClick={() => handIn(session)}>
        Hand in
      </button>
      <button type="button" onClick={pickFiles}>
        Open files
      </button>
    </footer>
  );
}
