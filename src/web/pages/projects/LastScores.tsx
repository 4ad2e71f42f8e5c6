/** The line on a card in the list of projects that reminds a student how their code last scored. */

import type { JSX } from "preact";
import { totalOf } from "../../../course/projects/check.ts";
import { checksOf } from "../../storage/items/project-checks.ts";
import { LANGUAGE_NAMES } from "../../storage/items/project-work.ts";

/** The score of the latest whole check of a part or an assignment, for each language that has had one. */
export function LastScores({ subject, prefix = "" }: { subject: string; prefix?: string }): JSX.Element {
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
