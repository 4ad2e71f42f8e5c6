/**
 * The Code view of a programming project's page: a tab for each of the student's files, and the editor. It saves what
 * the student types, and highlights the line at which the latest check of their code found an error.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { memberCompletion } from "../../../code/completion/extension.ts";
import { Editor } from "../../../code/Editor.tsx";
import { leadingErrorOf } from "../MarkMessage.tsx";
import type { HighlightedLine, ProjectSession } from "../ProjectSession.ts";
import { FileTabs } from "./FileTabs.tsx";
import { codeHashOf } from "./student-files.ts";

export function CodeView({ session }: { session: ProjectSession }): JSX.Element {
  const { files, openPath, language, checker } = session;
  const marks = checker.marks.value;
  const codeHash = codeHashOf(files);
  const documentId = `${session.wholeProject.id}/${openPath}`;

  // Completion takes types from the other files, and from the starter, which is the code that students begin with.
  const completion = useMemo(() => {
    const otherTexts = (): string[] =>
      Object.entries(session.files.texts).flatMap(([path, text]) => (path === openPath ? [] : text));
    return memberCompletion(language, () => [...otherTexts(), session.starter]);
  }, [documentId]);

  // A mark is the result of one question. Its error is shown only while the code is as it was when it was checked.
  const latestError = useMemo((): HighlightedLine | null => {
    if (checker.isBusy) return null;
    for (const mark of marks) {
      const error = mark.codeHash === codeHash ? leadingErrorOf(mark.message) : null;
      if (error?.file === openPath) return { ...error, place: { line: error.line } };
    }
    return null;
  }, [marks, checker.isBusy, codeHash, openPath]);
  // A line that the student has asked to see is highlighted in place of the error.
  const wantedLine = session.wantedLine.value;

  return (
    <>
      <FileTabs
        workspace={session.workspace}
        files={files}
        openPath={openPath}
        onOpen={(path) => session.openFile(path)}
      />
      <Editor
        key={documentId}
        documentId={documentId}
        language={language}
        code={files.texts[openPath]}
        extension={completion}
        fault={wantedLine?.file === openPath ? wantedLine : latestError}
        onChange={(text) => session.write(openPath, text)}
        onRun={() => (session.view.value === "Debug" && session.script ? session.runScript() : session.check())}
      />
    </>
  );
}
