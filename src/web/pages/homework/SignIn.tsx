/**
 * The first screen of a student's homework, which asks for a name and a code, such as a student number, or takes an
 * answer file. There is no account: the code picks the numbers in the student's questions, and finds their folder,
 * which is their stored work in this browser.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { type HomeworkAnswers, MAX_TYPED_CHARACTERS, readAnswerFile } from "../../../course/homework/answer-file.ts";
import { writeAssignment } from "../../../course/homework/assignment.ts";
import { answersAgree, mergeBestAnswers } from "../../../course/homework/merge.ts";
import { canonicalCode, slotsOf } from "../../../course/homework/sheet.ts";
import { TOPIC_TITLES } from "../../../course/lessons/titles.ts";
import { href } from "../../router.ts";
import type { TitledHomework } from "../../storage/items/homework-plans.ts";
import { folderOf, openFolder, workIn } from "../../storage/items/homework-work.ts";
import { pickFile, readFileText } from "../../ui/files.ts";
import { complain, notify } from "../../ui/notices.tsx";
import { OtherAnswersDialog, OtherNameDialog } from "./SignInQuestions.tsx";

export function SignIn({
  assignment,
  title,
  onSignIn,
}: TitledHomework & { onSignIn(code: string): void }): JSX.Element {
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  const questionCount = slotsOf(assignment).length;

  // A clash is when the work that this browser has (`here`) differs from what was typed or is in the file (`offered`).
  const [clash, setClash] = useState<{
    ClashDialog: typeof OtherNameDialog;
    here: HomeworkAnswers;
    offered: HomeworkAnswers;
  } | null>(null);

  function open(work: HomeworkAnswers): void {
    openFolder(title, work);
    onSignIn(work.code);
  }

  function choose(work: HomeworkAnswers, replaced: HomeworkAnswers): void {
    open(work);
    if (work !== replaced) notify("Your work here has changed.", { label: "Undo", onChoose: () => open(replaced) });
  }

  function signIn(offered: HomeworkAnswers, ClashDialog: typeof OtherNameDialog): void {
    const storedWork = folderOf(offered);
    const here = storedWork ? workIn(storedWork, assignment) : offered;
    const isSameName = canonicalCode(here.name) === canonicalCode(offered.name);
    // The answers agree if, on every question, one copy only adds tries to the other.
    if (isSameName && answersAgree(here, offered)) open(mergeBestAnswers(here, offered));
    else setClash({ ClashDialog, here, offered });
  }

  function start(event: Event): void {
    event.preventDefault();
    if (name.trim() === "" || canonicalCode(code) === "") complain("Fill in your name and your code.");
    else signIn({ assignment, name: name.trim(), code: code.trim(), answers: {} }, OtherNameDialog);
  }

  async function continueFromFile(file: File): Promise<void> {
    const work = readAnswerFile(await readFileText(file));
    if (writeAssignment(work.assignment) !== writeAssignment(assignment)) {
      throw new InputError("other-homework", `${file.name} holds answers to another homework.`);
    }
    signIn(work, OtherAnswersDialog);
  }

  return (
    <section class="step-solo">
      <h2>
        {questionCount} {questionCount === 1 ? "question" : "questions"}, with your own numbers
      </h2>
      <form class="homework-form" onSubmit={start}>
        <label>
          Your name
          <input
            required
            dir="auto"
            autocomplete="name"
            maxLength={MAX_TYPED_CHARACTERS}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <label>
          Your code
          <span class="dim">Your student number, or what your teacher gave you. It picks your numbers.</span>
          <input
            required
            dir="auto"
            autocomplete="off"
            autocapitalize="none"
            maxLength={MAX_TYPED_CHARACTERS}
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="submit" class="primary">
            Start
          </button>
          <button type="button" onClick={() => pickFile((file) => continueFromFile(file).catch(complain))}>
            Carry on from an answer file
          </button>
        </div>
      </form>
      <p>
        This is practice, not a secure exam. Each answer is checked at once, with the working, and you can try again
        with new numbers. Your work stays in this browser: nothing is sent anywhere, so at the end you save a file and
        hand it in.
      </p>
      <p>These lessons cover it:</p>
      <ul>
        {assignment.topics.map((topic) => (
          <li key={topic}>
            <a href={href(`lessons/${topic}`)}>{TOPIC_TITLES[topic]}</a>
          </li>
        ))}
      </ul>
      {clash && (
        <clash.ClashDialog {...clash} onChoose={(work) => choose(work, clash.here)} onClose={() => setClash(null)} />
      )}
    </section>
  );
}
