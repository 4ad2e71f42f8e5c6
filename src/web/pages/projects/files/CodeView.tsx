/**
 * The Code view of a project's page. It saves what the student types, and marks the line at which the latest check
 * found an error.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { memberCompletion } from "../../../code/completion/extension.ts";
import { Editor } from "../../../code/Editor.tsx";
import { stopIn } from "../Message.tsx";
import type { Highlight, ProjectSession } from "../ProjectSession.ts";
import { FileTabs } from "./FileTabs.tsx";
import { hashOf } from "./student-files.ts";

/** The student's files: their tabs, and the editor of the one that is open. */
export function CodeView({ session }: { session: ProjectSession }): JSX.Element {
  const { files, openPath, language, checker } = session;
  const marks = checker.marks.value;
  const codeHash = hashOf(files);
  const documentId = `${session.whole.id}/${openPath}`;

  const completion = useMemo(() => {
    const otherTexts = (): string[] =>
      Object.entries(session.files.texts).flatMap(([path, text]) => (path === openPath ? [] : text));
    return memberCompletion(language, () => [...otherTexts(), session.starter]);
  }, [documentId]);

  const fault = useMemo((): Highlight | null => {
    for (const mark of checker.isBusy ? [] : marks) {
      const stop = mark.codeHash === codeHash ? stopIn(mark.message) : null;
      if (stop?.file === openPath) return { ...stop, place: { line: stop.line } };
    }
    return null;
  }, [marks, checker.isBusy, codeHash, openPath]);
  const wanted = session.wantedLine.value;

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
        fault={wanted?.file === openPath ? wanted : fault}
        onChange={(text) => session.write(openPath, text)}
        onRun={() => (session.view.value === "Debug" && session.script ? session.runScript() : session.check())}
      />
    </>
  );
}
