/**
 * Shows the names that a user's code can use in the workshop, the page for writing bots and rules that steer ghosts.
 * The list depends on the game and the language that they have chosen.
 */

import type { JSX } from "preact";
import type { WorkshopProgram } from "../../storage/items/workshop-drafts.ts";
import { TIME_LIMIT_SECONDS } from "./sandbox/protocol.ts";
import { termsFor } from "./terms.ts";

/** The workshop's help, which is enough to write a first bot or rule without leaving the page. */
export function Reference({ kind, game, language }: Pick<WorkshopProgram, "kind" | "game" | "language">): JSX.Element {
  const terms = termsFor({ kind, game, language });
  const printFunction = language === "python" ? "print" : "console.log";
  return (
    <>
      <dl class="workshop-terms">
        {Object.entries(terms).map(([term, meaning]) => (
          <div key={term}>
            <dt>
              <code>{term}</code>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="dim">
        x is the column and y the row, from 0 at the top left. <code>{printFunction}</code> shows here when you watch.
        Your code has {TIME_LIMIT_SECONDS} seconds a move, and no network.
      </p>
    </>
  );
}
