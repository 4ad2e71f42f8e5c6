/** The line on a card in the list of projects that reminds a student how their code last scored. */

import type { JSX } from "preact";
import { totalOf } from "../../../course/projects/check.ts";
import { checksOf } from "../../storage/items/project-checks.ts";
import { LANGUAGE_NAMES } from "../../storage/items/project-work.ts";

interface LastScoresProps {
  /** The key under which the checks of one part of a project, or of one assignment, are stored. */
  readonly subject: string;
  /** Text to put before each score, such as "Part 1: ". */
  readonly prefix?: string;
}

/**
 * Shows the score of the latest check of all the questions, for each language that has had one. A check runs the
 * student's code on test cases, and its `marks` are the results by question.
 */
export function LastScores({ subject, prefix = "" }: LastScoresProps): JSX.Element {
  return (
    <>
      {checksOf(subject).map(({ language, marks }) => (
        <b key={language} class="accent">
          {prefix}
          {totalOf(marks, "score")} of {totalOf(marks, "outOf")} in {LANGUAGE_NAMES[language]} when last checked
        </b>
      ))}
    </>
  );
}
