/** The one drawing of each kind of picture. The app steps through it, and pages with no script show its last step. */
import type { SinglePicture } from "../projects/pictures.ts";
import { chartSteps, drawChart } from "./chart.ts";
import { drawGraph } from "./graph.ts";
import { drawMaze } from "./maze.ts";
import { drawPoints } from "./points.ts";
import type { Drawing, View } from "./svg.ts";
import { drawTables } from "./tables.ts";
import { drawTree, treeSteps } from "./tree.ts";

export function stepCountOf(picture: SinglePicture): number {
  if (picture.kind === "tree") return treeSteps(picture);
  if (picture.kind === "chart") return Math.max(1, chartSteps(picture).length);
  return picture.frames.length;
}

/** The markup goes into an element of the class "drawing", on a page that has `DRAWING_STYLE`. */
export function drawPicture(picture: SinglePicture, view: View): Drawing {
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
      return drawGraph(picture, view);
  }
}
