/** The toy (interactive figure) of the lesson on why a greedy ghost gets stuck in its pen, the ghosts' house. */
import type { Point } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { greedyWalk, outcomeOf, type PenScene, penFigure, shortestWalk } from "../questions/pen.ts";
import type { Toy } from "./toy.ts";

type Pens = Readonly<Record<string, Pick<PenScene, "maze" | "start">>>;

/** Put the target anywhere, in any of several pens, and see the whole walk that follows. */
export function penToy(pens: Pens, pen: string, target: Point, byPath = false): Toy {
  const { maze, start } = pens[pen];
  const walk = byPath ? shortestWalk(maze, start) : greedyWalk(maze, start, target);
  const method = byPath ? "He takes a shortest path." : `The target is ${nameCell(target)}.`;
  return {
    figure: penFigure({ maze, start, target: byPath ? null : target }, walk),
    status: `${method} ${outcomeOf(walk)}`,
    working: [],
    buttons: [
      Object.keys(pens).map((label) => ({
        label,
        pressed: label === pen,
        press: () => penToy(pens, label, target, byPath),
      })),
      [false, true].map((choice) => ({
        label: choice ? "Shortest path" : "Greedy",
        pressed: choice === byPath,
        press: () => penToy(pens, pen, target, choice),
      })),
    ],
    tap: (tile) => penToy(pens, pen, tile),
  };
}
