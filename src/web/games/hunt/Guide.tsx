/**
 * The dialog that tells a player the rules of Hunt, a game of catching (busting) unseen ghosts in a maze, and the list
 * of keys, which is also shown beside the board.
 */

import type { JSX } from "preact";
import { keyFor, keyName } from "../../input/key-names.ts";
import { settings } from "../../storage/items/settings.ts";
import { Dialog } from "../../ui/Dialog.tsx";

export function Guide({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="How to hunt" onClose={onClose}>
      <p>
        Bust four unseen ghosts before you run out of lives, busts or turns. Each turn you step, wait, or bust one tile
        up to 4 away, walls or not. Then every ghost moves a tile and gives a reading. A ghost pays 200 and a turn costs
        1.
      </p>
      <h3>The board</h3>
      <ul>
        <li>A glow shows where a ghost may be. The larger its mote, the likelier the tile.</li>
        <li>
          Faint squares are the tiles that you can bust. Brackets mark the one that you aim at: tap to aim elsewhere.
        </li>
        <li>A touch costs a life, and that ghost reappears far away.</li>
      </ul>
      <h3>Readings</h3>
      <ul>
        <li>
          Color is distance: red 0 tiles, orange 1–2, yellow 3–4, green 5 or more. Noisy, it is right 65% of the time.
        </li>
        <li>The arrow points toward the ghost. Noisy, it is right 70% of the time.</li>
        <li>Sonar, shown as ~7, counts the tiles. Noisy, it is within 1 two times in three.</li>
      </ul>
      <h3>Personalities</h3>
      <p>No ghost turns back, except at a dead end. Four turns in five it takes the way nearest its target.</p>
      <ul>
        <li>
          A <b>chaser</b> aims at you, so it will come if you wait.
        </li>
        <li>
          An <b>ambusher</b> aims four tiles ahead of you.
        </li>
        <li>
          A <b>shy</b> ghost aims at you until it is within 8 tiles, then at the bottom left corner.
        </li>
        <li>
          A <b>wanderer</b> always picks at random, so you must go and find it.
        </li>
      </ul>
      <h3>Keys</h3>
      <Keys />
    </Dialog>
  );
}

export function Keys(): JSX.Element {
  // `minds` is the key that opens the explanation of the ghosts in every game.
  const { up, left, down, right, minds } = settings.value.keys;
  const keys = [
    [`Arrows, ${[up, left, down, right].map(keyName).join("")}`, "Step"],
    ["Shift + arrows", "Move your aim"],
    [`Space, ${keyFor("wait")}`, "Wait"],
    [keyFor("bust"), "Bust"],
    [keyFor("hint"), "Hint (forgoes a best score)"],
    ["1 to 4", "One ghost alone"],
    [keyName(minds), "Why this number?"],
    ["Esc", "Back to all ghosts"],
  ];
  return (
    <dl class="hunt-keys">
      {keys.map(([key, effect]) => (
        <div key={effect}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{effect}</dd>
        </div>
      ))}
    </dl>
  );
}
