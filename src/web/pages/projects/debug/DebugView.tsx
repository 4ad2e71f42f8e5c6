/**
 * The Debug view of a programming project's page. A debug script is a short program that calls the student's code on
 * one test case that it failed. Here the student edits and runs that script, and reads its output and traceback.
 */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { describeMissingModule, ENDLESS_RECURSION, type Fault } from "../../../../guests/fault.ts";
import { memberCompletion } from "../../../code/completion/extension.ts";
import { Editor } from "../../../code/Editor.tsx";
import type { DebugScript } from "../../../storage/items/project-work.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import type { ProjectSession } from "../ProjectSession.ts";
import { Traceback } from "../Traceback.tsx";
import { MAX_SCRIPT_SECONDS } from "./run-script.ts";
import type { ScriptRun } from "./ScriptRun.ts";

export function DebugView({ session, script }: { session: ProjectSession; script: DebugScript }): JSX.Element {
  const { language } = session;
  const run = session.scriptRun.value;
  const isRunning = run?.status.value === "running";
  // The line that the student has asked to see, as by a click in the traceback. The editor highlights it.
  const wantedLine = session.wantedLine.value;
  // Completion also knows the types in the starter, the file that the student was given to begin with.
  const completion = useMemo(() => memberCompletion(language, () => [session.starter]), [language]);
  // The editor remembers its cursor and undo history under this id. The hash is of the script before any edits.
  const documentId = `${session.wholeProject.id}/${script.path} ${script.originalHash}`;
  return (
    <>
      <div class="debug-bar">
        <button type="button" class="primary" onClick={() => (isRunning ? run.stop() : session.runScript())}>
          {isRunning ? "Stop the script" : "Run"}
        </button>
        <code>{script.path}</code>
        <IconButton icon="close" label="Close the script" onClick={() => session.closeScript()} />
      </div>
      <Editor
        key={documentId}
        documentId={session.isScriptStored ? documentId : undefined}
        label="Debug script"
        language={language}
        code={script.text}
        extension={completion}
        fault={wantedLine?.file === script.path ? wantedLine : null}
        onChange={(text) => session.editScript(text)}
        onRun={() => session.runScript()}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="debug-output" aria-label="Output" data-scrolls tabIndex={0}>
        {run && <Output session={session} run={run} />}
        <p class="dim">
          {language === "python"
            ? "To look inside your code, put print() or breakpoint() in it and run again."
            : "To look inside your code, put console.log() in it and run again."}
          {!session.isScriptStored &&
            " This script is too long to store, so your edits to it last until the tab closes."}
        </p>
      </section>
    </>
  );
}

function Output({ session, run }: { session: ProjectSession; run: ScriptRun }): JSX.Element {
  const output = run.output.value;
  const fault = run.fault.value;
  const status = run.status.value;
  const calls = (fault?.stack ?? []).toReversed().map((frame) => {
    const source = run.texts[frame.file]?.split("\n")[frame.line - 1] ?? "";
    return { ...frame, source: source.trim() };
  });
  const statusTexts = { running: "Running…", stopped: "Stopped.", ended: output === "" ? "It printed nothing." : "" };
  return (
    <div aria-live="polite">
      {output !== "" && <pre>{output}</pre>}
      {fault ? (
        <>
          <p class="project-wrong">{describeScriptFault(fault)}</p>
          <Traceback calls={calls} onOpen={(frame) => session.goTo(frame, describeScriptFault(fault))} />
        </>
      ) : (
        statusTexts[status] && <p>{statusTexts[status]}</p>
      )}
    </div>
  );
}

function describeScriptFault({ code, detail = "" }: Fault): string {
  switch (code) {
    case "timeout":
      return `The script was still running after ${MAX_SCRIPT_SECONDS} seconds. Look for an endless loop.`;
    case "memory":
      return "The script used too much memory.";
    case "recursion":
      return `${detail}: ${ENDLESS_RECURSION}`;
    case "no-module":
      return describeMissingModule(detail);
    case "exited":
      return `The script ${detail || "was ended"}.`;
    default:
      return detail;
  }
}
