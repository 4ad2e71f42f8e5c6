import { useEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../course/projects/calls.ts";
import { checkProject, type Mark } from "../../../course/projects/check.ts";
import { fileOf } from "../../../course/projects/index.ts";
import type { Project } from "../../../course/projects/question.ts";
import { complain } from "../../ui/notices.tsx";
import { SandboxedStudent } from "./sandboxed-student.ts";

export interface Check {
  /** What was checked, which the editor may since have left behind. */
  readonly code: string;
  readonly marks: readonly Mark[];
  readonly busy: boolean;
}

export function useCheck(
  project: Project,
  onScore: (score: number) => void,
): {
  check: Check | null;
  start(language: Language, code: string): void;
  stop(): void;
} {
  const [check, setCheck] = useState<Check | null>(null);
  const latest = useRef<SandboxedStudent | null>(null);
  function stop(): void {
    latest.current?.close();
    setCheck((now) => now && { ...now, busy: false });
  }
  useEffect(() => () => latest.current?.close(), []);

  function start(language: Language, code: string): void {
    latest.current?.close();
    const student = new SandboxedStudent(fileOf(project, language), language, code);
    latest.current = student;
    const marks: Mark[] = [];
    setCheck({ code, marks, busy: true });
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    checkProject(project, student, seed, (mark) => marks.push(mark) && setCheck({ code, marks, busy: true }))
      .then(({ score }) => onScore(score), complain)
      .finally(() => latest.current === student && stop());
  }
  return { check, start, stop };
}
