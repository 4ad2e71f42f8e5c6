/**
 * Shows the stack trace of a student's code on a project's page, with the repeated calls of a recursion folded into one
 * row.
 */

import type { JSX } from "preact";
import type { StackFrame } from "../../../guests/fault.ts";

export interface TracebackCall extends StackFrame {
  /** The text of the line, as it was when it ran. */
  readonly source: string;
}

interface TracebackProps {
  /** The innermost call comes last. */
  readonly calls: readonly TracebackCall[];
  onOpen(frame: StackFrame): void;
}

/** The calls that led to an error. Each is a button that opens its line. */
export function Traceback({ calls, onOpen }: TracebackProps): JSX.Element | null {
  if (calls.length === 0) return null;
  return (
    <ol class="traceback" aria-label="Traceback">
      {withoutRepeats(calls).map(({ call, times }, index) => (
        <li key={index}>
          <button type="button" class="quiet" onClick={() => onOpen(call)}>
            <span class="accent">
              {call.file}, line {call.line}
              {times > 1 && ` (${times} calls in a row)`}
            </span>
            <code>{call.source}</code>
          </button>
        </li>
      ))}
    </ol>
  );
}

function withoutRepeats(calls: readonly TracebackCall[]): { call: TracebackCall; times: number }[] {
  const rows: { call: TracebackCall; times: number }[] = [];
  for (const call of calls) {
    const last = rows.at(-1);
    if (last?.call.file === call.file && last.call.line === call.line) last.times++;
    else rows.push({ call, times: 1 });
  }
  return rows;
}
