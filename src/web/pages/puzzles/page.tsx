/**
 * The page on which a player chooses a puzzle of the game Outwit: today's, one from a chapter, or a generated one. It
 * shows the stars won so far.
 */

import type { JSX } from "preact";
import { capitalize } from "../../../core/wording.ts";
import { CAMPAIGN, CHAPTERS, starsFor } from "../../../puzzles/campaign.ts";
import { LEVELS } from "../../../puzzles/generate.ts";
import { Stars } from "../../puzzles/Stars.tsx";
import { TodaysPuzzle } from "../../puzzles/TodaysPuzzle.tsx";
import { href } from "../../router.ts";
import { puzzleWins } from "../../storage/items/puzzles.ts";
import { Page } from "../../ui/Page.tsx";
import "./puzzles.css";

/** In an address, this asks for a new game in place of a saved one. */
const NEW_GAME = { new: 1 };

/**
 * Lists the campaign, which is the fixed puzzles in their chapters. Nothing is locked, so whoever is stuck can go on
 * and come back. A win earns up to three stars, by its turns against par, the fewest turns that can win.
 */
export default function PuzzlesPage(): JSX.Element {
  const wins = puzzleWins.value;
  const next = CAMPAIGN.find(({ name }) => !(name in wins));
  const stars = CAMPAIGN.reduce(
    (sum, { name }) => sum + (name in wins ? starsFor(wins[name].turns, wins[name].par) : 0),
    0,
  );
  return (
    <Page title={`Outwit: ${stars} of ${3 * CAMPAIGN.length} ★`}>
      <TodaysPuzzle />
      {CHAPTERS.map(({ title, puzzles }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ol class="puzzle-map">
            {puzzles.map((puzzle) => (
              <li key={puzzle.name}>
                <a
                  class={puzzle === next ? "button primary" : "button"}
                  href={href("play/outwit", { puzzle: puzzle.name })}
                  title={puzzle.title}
                >
                  {CAMPAIGN.indexOf(puzzle) + 1} <span class="visually-hidden">{puzzle.title}</span>
                  {puzzle.name in wins && <Stars win={wins[puzzle.name]} />}
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
      <h2>Endless</h2>
      <p class="row">
        {LEVELS.map((level) => (
          <a key={level} class="button" href={href("play/outwit", { level, ...NEW_GAME })}>
            {capitalize(level)}
          </a>
        ))}
      </p>
      <p class="dim">
        Or <a href={href("editor", { maze: "outwit" })}>draw your own</a>: the editor finds its par.
      </p>
    </Page>
  );
}
