import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Language } from "../../../course/projects/calls.ts";
import { checkProject, type Mark } from "../../../course/projects/check.ts";
import { fileOf } from "../../../course/projects/index.ts";
import type { Project } from "../../../course/projects/question.ts";
import { hashText } from "../../../replay/hash.ts";
import { checksOf, keepCheck } from "../../storage/items/project-checks.ts";
import { complain } from "../../ui/notices.tsx";
import { SandboxedStudent } from "./sandboxed-student.ts";

export interface Check {
  readonly language: Language;
  /** The hash of what was checked, which the editor may since have left behind. */
  readonly codeHash: string;
  readonly marks: readonly Mark[];
  readonly busy: boolean;
}

/** `check` is the latest in the language on show: from this visit, or else the whole one that was kept for `subject`. */
export function useCheck(
  project: Project,
  subject: string,
  shownLanguage: Language | undefined,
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
    const checked = { language, codeHash: hashText(code), marks };
    setCheck({ ...checked, busy: true });
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    checkProject(project, student, seed, (mark) => marks.push(mark) && setCheck({ ...checked, busy: true }))
      .then(() => keepCheck({ ...checked, subject }), complain)
      .finally(() => latest.current === student && stop());
  }

  const kept = checksOf(subject).find(({ language }) => language === shownLanguage);
  const earlier = useMemo(
    () => kept && { ...kept, marks: kept.marks.map((mark) => ({ ...mark, picture: null })), busy: false },
    [kept],
  );
  return { check: check?.language === shownLanguage ? check : (earlier ?? null), start, stop };
}
