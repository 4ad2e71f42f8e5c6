/**
 * The "How to play" dialog of Ghost Buster, and the short summary of the rules that a newcomer also sees on the page.
 */

import type { JSX } from "preact";
import { keyFor } from "../../input/key-names.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { GhostMark, ReadingMark } from "./marks.tsx";
import { GOAL } from "./narration.ts";
import "./guide.css";

/** The whole game in three pictures. */
export function Basics(): JSX.Element {
  return (
    <ol class="gb-basics">
      <li>
        <ReadingMark reading={{ color: "orange", direction: "NE" }} />
        <p>
          <b>Read</b> a cell for 1 credit. The color says how far away the ghost is, and the arrow which way. Noisy
          sensors are each wrong about one time in three.
        </p>
      </li>
      <li>
        <span class="gb-glow" />
        <p>
          <b>Follow the heat.</b> The map weighs all your readings. The brighter a cell, the likelier it hides the
          ghost.
        </p>
      </li>
      <li>
        <GhostMark />
        <p>
          <b>Bust</b> its cell to win: the credit left is your score. A miss costs a bust and a credit. Run out of
          either and you lose.
        </p>
      </li>
    </ol>
  );
}

/** The dialog. `onWalkThrough` starts the tutorial, and is null when the game on screen cannot have one. */
export function Guide({
  onWalkThrough,
  onClose,
}: {
  onWalkThrough: (() => void) | null;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>{GOAL} It never moves.</p>
      <Basics />
      {onWalkThrough && (
        <form method="dialog" onSubmit={onWalkThrough}>
          <button type="submit">Walk me through it</button>
        </form>
      )}
      <h3>Aiming</h3>
      <p>
        Aiming is free. Touch a cell or slide over the grid, and tap the close-up to move one cell. With a mouse, a
        second click on a cell reads it. The arrow keys aim too, <kbd>Enter</kbd> or <kbd>{keyFor("read")}</kbd> reads,
        and <kbd>{keyFor("bust")}</kbd> busts. North is up, and cells are named (x, y).
      </p>
      <h3>Going deeper</h3>
      <p>
        <b>Why this number?</b> works through Bayes' rule for the cell you aim at. Its small maps show each term for all
        cells, brighter where it is larger.
      </p>
      <p>
        The <b>advisor</b> says what an expert would do, and how many bits a reading is expected to gain. One bit is
        worth halving the cells in question. A game in which it helped sets no best score.
      </p>
    </Dialog>
  );
}
