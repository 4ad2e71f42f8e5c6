/** An upright screen shows a wide maze turned by a quarter, with red at the bottom. */
import { signal } from "@preact/signals";
import type { Heading } from "../../../core/directions.ts";
import type { Point, Size } from "../../../core/tiles.ts";

export interface Facing {
  readonly isTurned: boolean;
  /** The size of the maze as it is shown. */
  readonly size: Size;
  /** Where a point of the maze is shown. */
  place(point: Point): Point;
  /** The way on screen of a heading in the maze. */
  shown(heading: Heading): Heading;
  /** The heading in the maze of a way on screen. */
  meant(heading: Heading): Heading;
}

const SHOWN = { right: "up", up: "left", left: "down", down: "right" } as const;
const MEANT = { up: "right", left: "up", down: "left", right: "down" } as const;

const upright = matchMedia("(max-aspect-ratio: 2 / 3)");
const isUpright = signal(upright.matches);
upright.addEventListener("change", ({ matches }) => {
  isUpright.value = matches;
});

export function asDrawn(size: Size): Facing {
  return { isTurned: false, size, place: ({ x, y }) => ({ x, y }), shown: (way) => way, meant: (way) => way };
}

/** How to show a maze on this screen. A component that calls this renders again when the screen is turned. */
export function facingFor(size: Size): Facing {
  const { width, height } = size;
  if (!isUpright.value || width <= height) return asDrawn(size);
  return {
    isTurned: true,
    size: { width: height, height: width },
    place: ({ x, y }) => ({ x: y, y: width - 1 - x }),
    shown: (heading) => SHOWN[heading],
    meant: (heading) => MEANT[heading],
  };
}
