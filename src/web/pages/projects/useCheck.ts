import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { encodeText } from "../../../core/text.ts";
import type { Mark } from "../../../course/projects/check.ts";
import { fileOf } from "../../../course/projects/index.ts";
import type { Project } from "../../../course/projects/question.ts";
import { checkCode } from "../../../course/projects/student.ts";
import type { Language } from "../../../guests/code.ts";
import { GuestClosed } from "../../../guests/guest.ts";
import { hashText } from "../../../replay/hash.ts";
import { WORKER_LAUNCHER } from "../../guests/launcher.ts";
import { checksOf, keepCheck } from "../../storage/items/project-checks.ts";
import { complain } from "../../ui/notices.tsx";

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
  const latest = useRef<AbortController | null>(null);
  function stop(): void {
    latest.current?.abort();
    setCheck((now) => now && { ...now, busy: false });
  }
  useEffect(() => () => latest.current?.abort(), []);

  function start(language: Language, code: string): void {
    latest.current?.abort();
    const controller = new AbortController();
    latest.current = controller;
    const main = fileOf(project, language);
    const guestCode = { language, main, files: { [main]: encodeText(code) } };
    const marks: Mark[] = [];
    const checked = { language, codeHash: hashText(code), marks };
    setCheck({ ...checked, busy: true });
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    function onMark(mark: Mark): void {
      marks.push(mark);
      setCheck({ ...checked, busy: true });
    }
    checkCode(project, guestCode, WORKER_LAUNCHER, seed, { onMark, signal: controller.signal })
      .then(() => keepCheck({ ...checked, subject }))
      .catch((error) => error instanceof GuestClosed || complain(error))
      .finally(() => latest.current === controller && stop());
  }

  const kept = checksOf(subject).find(({ language }) => language === shownLanguage);
  const earlier = useMemo(
    () =>
      kept && {
        ...kept,
        marks: kept.marks.map((mark) => ({ ...mark, picture: null, games: [], debug: null })),
        busy: false,
      },
    [kept],
  );
  return { check: check?.language === shownLanguage ? check : (earlier ?? null), start, stop };
}
