/**
 * The questions that the homework page asks a student who signs in, so that nobody opens or overwrites another
 * student's answers on a shared browser. A student signs in with a name and a code, such as a student number.
 */
import type { JSX } from "preact";
import type { HomeworkAnswers } from "../../../course/homework/answer-file.ts";
import { markWork } from "../../../course/homework/marks.ts";
import { mergeBestAnswers } from "../../../course/homework/merge.ts";
import { Dialog } from "../../ui/Dialog.tsx";

interface ClashProps {
  /** The work that this browser has stored under the student's code. */
  readonly here: HomeworkAnswers;
  /** The work that the student brings: a name and a code that they typed, or an answer file. */
  readonly offered: HomeworkAnswers;
  onChoose(work: HomeworkAnswers): void;
  onClose(): void;
}

/** Shown when the code already has work under another name. */
export function OtherNameDialog({ here, offered, onChoose, onClose }: ClashProps): JSX.Element {
  return (
    <Dialog title="Is this your work?" onClose={onClose}>
      <p class="homework-wrap">
        The code <bdi>{here.code}</bdi> already has work here, under the name{" "}
        <b>
          <bdi>{here.name}</bdi>
        </b>
        .
      </p>
      <div class="homework-choices">
        <button type="button" class="primary" onClick={onClose}>
          No, let me correct my code
        </button>
        <button type="button" onClick={() => onChoose(here)}>
          Yes, carry on
        </button>
        <button type="button" onClick={() => onChoose({ ...here, name: offered.name })}>
          Yes, and change its name to mine
        </button>
      </div>
    </Dialog>
  );
}

/** Shown when an answer file differs from the work in this browser. */
export function OtherAnswersDialog({ here, offered, onChoose, onClose }: ClashProps): JSX.Element {
  const choices = {
    "Keep the best of both": mergeBestAnswers(here, offered),
    "Use the file's": offered,
    "Keep this browser's": here,
  };
  return (
    <Dialog title="Which answers?" onClose={onClose}>
      <p class="homework-wrap">
        This browser has other answers for the code <bdi>{here.code}</bdi>, by <bdi>{here.name}</bdi>. The file's are by{" "}
        <bdi>{offered.name}</bdi>.
      </p>
      <div class="homework-choices">
        {Object.entries(choices).map(([label, work], place) => {
          // Drafts are answers that are typed but not checked. Counting them would tell whether they are right.
          const marks = markWork({ ...work, drafts: {} });
          return (
            <button key={label} type="button" class={place === 0 ? "primary" : ""} onClick={() => onChoose(work)}>
              {label}: {marks.filter(({ right }) => right).length} of {marks.length} right
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}

/** Asks whether the student who last used this browser is back. */
export function SameStudentQuestion({
  name,
  code,
  onYes,
  onNo,
}: Pick<HomeworkAnswers, "name" | "code"> & { onYes(): void; onNo(): void }): JSX.Element {
  return (
    <section class="step-solo">
      <h2 class="homework-wrap">
        Are you <bdi>{name}</bdi>?
      </h2>
      <p class="homework-wrap">
        This browser was last used with the code <bdi>{code}</bdi>. That work is kept either way.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={onYes}>
          Yes, carry on
        </button>
        <button type="button" onClick={onNo}>
          No, I am someone else
        </button>
      </div>
    </section>
  );
}
