/**
 * The toy (interactive figure) of the lesson on why a greedy ghost, which always takes the step nearest to its target,
 * gets stuck in its pen, the ghosts' house. A toy never changes: a button's `press` and a `tap` on a tile return the
 * next one.
 */
import type { Point } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { describeOutcome, greedyWalk, type PenScene, penFigure, shortestWalk } from "../questions/pen.ts";
import type { Toy } from "./toy.ts";

/** The pens to choose from, by the labels of their buttons. */
type Pens = Readonly<Record<string, Pick<PenScene, "maze" | "start">>>;

/** The student taps a target and sees the ghost's whole walk, or switches to a ghost that takes a shortest path. */
export function penToy(pens: Pens, pen: string, target: Point, takesShortestPath = false): Toy {
  const { maze, start } = pens[pen];
  const walk = takesShortestPath ? shortestWalk(maze, start) : greedyWalk(maze, start, target);
  const method = takesShortestPath ? "He takes a shortest path." : `The target is ${nameCell(target)}.`;
  return {
    figure: penFigure({ maze, start, target: takesShortestPath ? null : target }, walk),
    status: `${method} ${describeOutcome(walk)}`,
    explanation: [],
    buttons: [
      Object.keys(pens).map((label) => ({
        label,
        pressed: label === pen,
        press: () => penToy(pens, label, target, takesShortestPath),
      })),
      [false, true].map((choice) => ({
        label: choice ? "Shortest path" : "Greedy",
        pressed: choice === takesShortestPath,
        press: () => penToy(pens, pen, target, choice),
      })),
    ],
    tap: (tile) => penToy(pens, pen, tile),
  };
}
