import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog.tsx";

export function Guide({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>A ghost sits still on one cell. Each cell shows the chance that it is the one, given all you have seen.</p>
      <ul>
        <li>
          <b>Aim</b> by choosing a cell, or with the arrow keys. Aiming is free.
        </li>
        <li>
          <b>Read</b> by choosing it again, or with <kbd>Enter</kbd> or <kbd>R</kbd>, for one credit. The color says how
          many steps away the ghost is, and the arrow which way. Noisy sensors are wrong about one time in three, so a
          second look is worth something.
        </li>
        <li>
          <b>Bust</b> with its button or <kbd>B</kbd>. A hit wins, and the credit left is your score. A miss costs a
          bust and a credit. Run out of either and you lose.
        </li>
      </ul>
      <p>
        <b>Why this number?</b> works through Bayes' rule for the cell you aim at. Its small maps show each term for all
        cells, brighter where it is larger.
      </p>
      <p>
        The <b>advisor</b> marks each cell with the bits that a reading there is expected to gain. One bit is worth
        halving the cells in question.
      </p>
      <p>Cells are named (x, y). On an upright phone the grid is turned, and north is to the right.</p>
    </Dialog>
  );
}
