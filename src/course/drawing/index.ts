/**
 * Draws any picture of a lesson or a programming project as SVG or HTML. A picture is plain data with one or more
 * steps. The app steps through them, and a page with no script shows the last.
 */
import type { SinglePicture } from "../projects/pictures.ts";
import { chartSteps, drawChart } from "./chart.ts";
import { drawLayeredGraph } from "./graph.ts";
import { drawMaze } from "./maze.ts";
import { drawPoints } from "./points.ts";
import type { DrawingView, DrawnPicture } from "./svg.ts";
import { drawTables } from "./tables.ts";
import { drawTree, treeStepCount } from "./tree.ts";

export function stepCountOf(picture: SinglePicture): number {
  if (picture.kind === "tree") return treeStepCount(picture);
  if (picture.kind === "chart") return Math.max(1, chartSteps(picture).length);
  return picture.frames.length;
}

/** The markup goes into an element of the class "drawing", on a page that has `DRAWING_STYLE`. */
export function drawPicture(picture: SinglePicture, view: DrawingView): DrawnPicture {
  switch (picture.kind) {
    case "maze":
      return drawMaze(picture, view);
    case "tree":
      return drawTree(picture, view);
    case "chart":
      return drawChart(picture, view);
    case "points":
      return drawPoints(picture, view);
    case "tables":
      return drawTables(picture, view);
    case "graph":
      return drawLayeredGraph(picture, view);
  }
}
