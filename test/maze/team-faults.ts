/** Lets tests check a maze for the team game Capture. A gate is an opening between the two halves. */
import { readMaze } from "../../src/maze/read.ts";

const TWINS = { 1: "2", 2: "1", 3: "4", 4: "3" };

/** What is wrong with a maze of ours for two teams, judged from its text. */
export function teamFaults({ rows }) {
  const cells = [...rows.join("")];
  const width = rows[0].length;
  const reached = new Set([cells.indexOf("1")]);
  for (const tile of reached)
    for (const next of [tile - 1, tile + 1, tile - width, tile + width]) if (cells[next] !== "#") reached.add(next);
  const promises = {
    "the same after a half turn": cells.every((cell, tile) => cells.at(-1 - tile) === (TWINS[cell] ?? cell)),
    "red starts on the left": ["1", "3"].every((start) => cells.indexOf(start) % width < width / 2),
    "all joined up": reached.size === cells.filter((cell) => cell !== "#").length,
    "more gates than guards": rows.filter((row) => !row.slice(width / 2 - 1, width / 2 + 1).includes("#")).length > 2,
    "dots and pellets": cells.includes(".") && cells.includes("o"),
    "passes the checker": readMaze(rows.join("\n"), ["dots", "teams"]).problems.length === 0,
  };
  return Object.keys(promises).filter((promise) => !promises[promise]);
}
