/** What is asked before one student's work is opened by, or mixed with, another's. */
import type { JSX } from "preact";
import type { Work } from "../../../course/homework/answer-file.ts";
import { markWork } from "../../../course/homework/marks.ts";
import { bestOf } from "../../../course/homework/merge.ts";
import { Dialog } from "../../ui/Dialog.tsx";

interface ClashProps {
  /** What this browser has under the code. */
  readonly here: Work;
  /** What was typed, or is in the file. */
  readonly offered: Work;
  onChoose(work: Work): void;
  onClose(): void;
}

export function OtherName({ here, offered, onChoose, onClose }: ClashProps): JSX.Element {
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

export function OtherAnswers({ here, offered, onChoose, onClose }: ClashProps): JSX.Element {
  const choices = {
    "Keep the best of both": bestOf(here, offered),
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

export function SameStudent({
  name,
  code,
  onYes,
  onNo,
}: Pick<Work, "name" | "code"> & { onYes(): void; onNo(): void }): JSX.Element {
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
