/** The text of Dot Muncher's strategy guide, which the play page loads when a player opens it. */

import type { JSX } from "preact";

export default function Guide(): JSX.Element {
  return (
    <>
      <p>
        A dot pays 10, a pellet 50 and a blue ghost 200. Clear the board before your three lives run out. You take five
        steps to a ghost's four, so a ghost behind you never gains. The one to fear is the one in front.
      </p>

      <h3>Four aims, one sum</h3>
      <p>
        A ghost has no map. At each tile it drops the walls and the way it came, measures from each remaining tile to
        its target (columns apart squared, plus rows apart squared) and takes the lowest. Ties go to the first of up,
        down, left, right.
      </p>
      <ul>
        <li>
          <b>Red</b> aims at your tile.
        </li>
        <li>
          <b>Pink</b> aims four tiles ahead of you, even off the board. Face another way and its target jumps.
        </li>
        <li>
          <b>Teal</b> aims at you for a second and a half, then at the bottom left corner for as long.
        </li>
        <li>
          <b>Orange</b> picks at random, so no trick works on it. Leave it room.
        </li>
      </ul>
      <p>
        Take the first turn of a game in which you press nothing. You are at (8,15). Going left puts Red on (8,9), which
        scores 0² + 6² = 36. Going right puts it on (10,9), which scores 2² + 6² = 40. Red goes left. Open Minds to see
        this sum for any turn.
      </p>

      <h3>Eat a pellet, or keep it?</h3>
      <p>
        A pellet buys just under ten seconds, or 73 of your steps, and slows the ghosts. A second one restarts that
        clock and adds nothing to it, so never eat two in a row. Eat one when ghosts are close enough to catch, or when
        a long corridor is still full. Keep it while the ghosts are far away, and clear the dots around it first. Blue
        ghosts make for the corner opposite you, and blink for their last 12 steps: stop chasing then.
      </p>

      <h3>The tunnel</h3>
      <p>
        A ghost measures straight across the board, so it never sees the tunnel as a short cut. Go through, and those
        that had not yet turned in behind you will set off across the maze. They are not slowed inside it, though, and
        they do wander in: look at the far mouth first.
      </p>

      <h3>Double back at junctions</h3>
      <p>
        You can reverse whenever you like. A ghost cannot, except on its first step after a pellet. Wait for it to turn
        down one arm of a junction, then go back through the junction behind it. It has to go all the way round.
      </p>

      <h3>Pincers</h3>
      <p>
        Red follows while Pink heads for where you will be, and between them they close a corridor at both ends. You
        cannot slip through a ghost, not even head-on. Before you enter a long corridor, check who can reach its other
        end.
      </p>

      <h3>Common mistakes</h3>
      <ul>
        <li>Pressing late. Press early: the turn waits, shown as a small arrow, until there is an opening.</li>
        <li>Leaving single dots all over the maze, to be fetched once the pellets are gone.</li>
        <li>
          Passing the doors of the box as fright ends. Caught ghosts come out of there, and turn deadly with the rest.
        </li>
        <li>Running into a wall and staying there. The ghosts do not stop when you do.</li>
      </ul>

      <h3>Watch them, not yourself</h3>
      <p>
        You keep moving with no key held, so your eyes are free. A ghost's eyes point the way that it is going, and it
        will keep on until the next junction. Read those, and you know which corridors are yours.
      </p>
    </>
  );
}
