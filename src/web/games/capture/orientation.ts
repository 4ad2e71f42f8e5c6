/**
 * Turns Capture's maze to fit the screen, and converts points and directions between the two. An upright screen shows a
 * wide maze turned by a quarter, with the red team's half at the bottom.
 */

import { signal } from "@preact/signals";
import type { Heading } from "../../../core/directions.ts";
import type { Point, Size } from "../../../core/tiles.ts";

export interface Orientation {
  readonly isTurned: boolean;
  /** The size of the maze as it is shown. */
  readonly size: Size;
  /** Where a point of the maze is shown. */
  toScreen(point: Point): Point;
  /** The direction on screen of a direction in the maze. */
  headingOnScreen(heading: Heading): Heading;
  /** The direction in the maze that a player means by a direction on screen. */
  headingInMaze(heading: Heading): Heading;
}

const TURNED_TO_SCREEN = { right: "up", up: "left", left: "down", down: "right" } as const;
const TURNED_TO_MAZE = { up: "right", left: "up", down: "left", right: "down" } as const;

const upright = matchMedia("(max-aspect-ratio: 2 / 3)");
const isUpright = signal(upright.matches);
upright.addEventListener("change", ({ matches }) => {
  isUpright.value = matches;
});

export function unturned(size: Size): Orientation {
  return {
    isTurned: false,
    size,
    toScreen: ({ x, y }) => ({ x, y }),
    headingOnScreen: (heading) => heading,
    headingInMaze: (heading) => heading,
  };
}

/** How to show a maze on this screen. A component that calls this renders again when the screen is turned. */
export function orientationFor(size: Size): Orientation {
  const { width, height } = size;
  if (!isUpright.value || width <= height) return unturned(size);
  return {
    isTurned: true,
    size: { width: height, height: width },
    toScreen: ({ x, y }) => ({ x: y, y: width - 1 - x }),
    headingOnScreen: (heading) => TURNED_TO_SCREEN[heading],
    headingInMaze: (heading) => TURNED_TO_MAZE[heading],
  };
}
