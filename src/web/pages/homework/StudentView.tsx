/**
 * The page on which a student answers a homework and saves the file to hand in. They sign in with a code, such as a
 * student number. A folder is one student's stored work on one homework, and a slot is one question's place in it.
 *
 * In a folder, `answers` has each slot's checked tries, and `drafts` has what is typed but not checked. `at` is the
 * index of the question on show, `saved` is a hash of the answer file as it was last saved, and `open` marks the
 * student who last worked on this homework in this browser.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_ATTEMPTS, writeAnswerFile } from "../../../course/homework/answer-file.ts";
import { type HomeworkAssignment, writeAssignment } from "../../../course/homework/assignment.ts";
import { markWork } from "../../../course/homework/marks.ts";
import { type QuestionSlot, questionFor, slotsOf } from "../../../course/homework/sheet.ts";
import { judge } from "../../../course/lessons/question.ts";
import { TOPIC_TITLES } from "../../../course/lessons/titles.ts";
import { hashText } from "../../../replay/hash.ts";
import { leaveNote, route } from "../../router.ts";
import type { TitledHomework } from "../../storage/items/homework-plans.ts";
import {
  changeFolder,
  type StoredAnswers,
  storedAnswers,
  withoutDraft,
  workIn,
} from "../../storage/items/homework-work.ts";
import { downloadFile } from "../../ui/files.ts";
import { TopBar } from "../../ui/Page.tsx";
import { slugOf } from "../../ui/text.ts";
import { useListener } from "../../ui/useListener.ts";
import { QuestionView } from "../lessons/parts/QuestionView.tsx";
import { StepHeading, Stepper, type StepperItem } from "../lessons/parts/StepLayout.tsx";
import { SignIn } from "./SignIn.tsx";
import { SameStudentQuestion } from "./SignInQuestions.tsx";

const MAX_SLUG_CHARACTERS = 40;

interface FolderProps {
  readonly assignment: HomeworkAssignment;
  readonly folder: StoredAnswers;
}

/**
 * The code of the student who has signed in during this visit. The browser may be shared, so only a reload goes on
 * without asking: after a link, Back or a reopened tab, someone else may be sitting there.
 */
function useSignedIn(): [code: string | null, signIn: (code: string | null) => void] {
  // A visit's `arrival` says how the page was reached, and its `note` is what `leaveNote` stored before a reload.
  const visit = route.value;
  const [signedIn, setSignedIn] = useState({ visit, code: visit.arrival === "reload" ? visit.note : null });
  const code = signedIn.visit === visit ? signedIn.code : null;
  const signIn = (as: string | null): void => setSignedIn({ visit, code: as });
  // The code is noted in the browser's history entry. Null wipes an earlier student's, or a reload would sign them in.
  useLayoutEffect(() => leaveNote(visit, code), [visit, code]);
  // Back from another site may show the page just as it was left, without loading it again.
  useListener("pageshow", ({ persisted }) => persisted && signIn(null));
  return [code, signIn];
}

export function StudentView({ assignment, title }: TitledHomework): JSX.Element {
  const [code, signIn] = useSignedIn();
  const id = writeAssignment(assignment);
  const lastOpened = storedAnswers.value.findLast(({ homework, open }) => open && homework === id);
  const folder = code ? storedAnswers.value.find((each) => each.homework === id && each.code === code) : undefined;

  function signOut(): void {
    if (folder) changeFolder(folder, { open: false });
    if (lastOpened) changeFolder(lastOpened, { open: false });
    signIn(null);
  }

  function currentScreen(): JSX.Element {
    if (folder) return <Questions assignment={assignment} folder={folder} onSignOut={signOut} />;
    if (lastOpened)
      return (
        <SameStudentQuestion
          name={lastOpened.name}
          code={lastOpened.code}
          onYes={() => signIn(lastOpened.code)}
          onNo={signOut}
        />
      );
    return <SignIn assignment={assignment} title={title} onSignIn={signIn} />;
  }

  return (
    <div class="steps">
      <TopBar title={title} />
      <main>{currentScreen()}</main>
    </div>
  );
}

function stepperStateOf(isRight: boolean | null): StepperItem["state"] {
  if (isRight === null) return "open";
  return isRight ? "right" : "wrong";
}

function Questions({ assignment, folder, onSignOut }: FolderProps & { onSignOut(): void }): JSX.Element {
  const slots = slotsOf(assignment);
  const { name, code, answers } = folder;
  const marks = useMemo(() => markWork({ assignment, name, code, answers }), [code, answers]);
  const slot = slots.at(folder.at);
  const stops = marks.map(
    ({ right }, index): StepperItem => ({
      label: `Question ${index + 1}`,
      state: stepperStateOf(right),
    }),
  );
  return (
    <>
      <p class="homework-who">
        <span>
          <bdi>{name}</bdi>, code <bdi>{code}</bdi>
        </span>
        <button type="button" class="quiet accent" onClick={onSignOut}>
          Change
        </button>
        <button
          type="button"
          aria-current={slot ? undefined : "step"}
          onClick={() => changeFolder(folder, { at: slots.length })}
        >
          Hand in
        </button>
      </p>
      <Stepper label="Questions" stops={stops} current={folder.at} onPick={(at) => changeFolder(folder, { at })} />
      {slot ? (
        <Attempt assignment={assignment} folder={folder} slot={slot} />
      ) : (
        <HandIn assignment={assignment} folder={folder} />
      )}
    </>
  );
}

function Attempt({ assignment, folder, slot }: FolderProps & { slot: QuestionSlot }): JSX.Element {
  const { code, answers, drafts, at } = folder;
  const checked = answers[slot.id] ?? [];
  // A draft, even an empty one, means that the student has begun another attempt.
  const answered = checked.length > 0 && !(slot.id in drafts);
  const attempt = answered ? checked.length - 1 : checked.length;
  const answer = answered ? checked[attempt] : (drafts[slot.id] ?? "");
  const question = useMemo(() => questionFor(assignment, code, slot, attempt), [code, slot.id, attempt]);
  const isRight = judge(question.expected, answer) === "right";
  const mayRetry = !isRight && checked.length < MAX_ATTEMPTS;
  const setDraft = (text: string): void => changeFolder(folder, { drafts: { ...drafts, [slot.id]: text } });
  return (
    <QuestionView
      key={`${slot.id} ${attempt}`}
      title={`${at + 1}. ${TOPIC_TITLES[slot.topic]}${attempt > 0 ? `, try ${attempt + 1}` : ""}`}
      question={question}
      answer={answer}
      answered={answered}
      submitLabel="Check"
      onInput={setDraft}
      onSubmit={() =>
        changeFolder(folder, {
          answers: { ...answers, [slot.id]: [...checked, answer.trim()] },
          drafts: withoutDraft(drafts, slot.id),
        })
      }
    >
      {!isRight && !mayRetry && <p>That was the last of your {MAX_ATTEMPTS} tries at this question.</p>}
      <div class="step-actions">
        {mayRetry && (
          <button type="button" class="primary" onClick={() => setDraft("")}>
            Try again with new numbers
          </button>
        )}
        <button type="button" class={mayRetry ? "" : "primary"} onClick={() => changeFolder(folder, { at: at + 1 })}>
          Next
        </button>
      </div>
    </QuestionView>
  );
}

function HandIn({ assignment, folder }: FolderProps): JSX.Element {
  const work = workIn(folder, assignment);
  const text = writeAnswerFile(work);
  // Unchecked answers are left out of the count, or it would tell whether they are right.
  const marks = markWork({ ...work, drafts: {} });
  const unchecked = Object.values(folder.drafts).filter((draft) => draft.trim() !== "").length;
  const blank = slotsOf(assignment).filter(({ id }) => !work.answers[id]?.length && !folder.drafts[id]?.trim()).length;
  const titleSlug = slugOf(folder.title, MAX_SLUG_CHARACTERS);
  const codeSlug = slugOf(work.code, MAX_SLUG_CHARACTERS);
  const fileName = `answers-${titleSlug}-${codeSlug}-${assignment.seed}.json`;

  function save(): void {
    downloadFile(fileName, text);
    changeFolder(folder, { saved: hashText(text) });
  }

  return (
    <section class="step-solo">
      <StepHeading>
        {marks.filter(({ right }) => right).length} of {marks.length} right
      </StepHeading>
      {blank > 0 && <p>Not answered yet: {blank}.</p>}
      {unchecked > 0 && (
        <p>Typed but not checked: {unchecked}. They go in the file too, and count if they are right.</p>
      )}
      <p>Your teacher sees nothing until you save your answer file and hand it in.</p>
      <div class="step-actions">
        <button type="button" class="primary" onClick={save}>
          Save my answer file
        </button>
      </div>
      <p role="status" class="homework-saved">
        {folder.saved === hashText(text) && `✓ Saved to your downloads as ${fileName}. Now hand that file in.`}
        {folder.saved && folder.saved !== hashText(text) && "Your answers have changed since you saved. Save again."}
      </p>
    </section>
  );
}
