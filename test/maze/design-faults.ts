/** Lets tests list the ways in which a generated maze is badly formed. A pen is the ghosts' house. */
import { PEN } from "../../src/core/maze.ts";
import { readMaze } from "../../src/maze/read.ts";
import { writeMaze } from "../../src/maze/write.ts";

/** What a generated maze promises, judged from its text. */
export function designFaults(maze) {
  const { rows, width, height } = maze;
  const faults = readMaze(writeMaze(maze)).problems.map((problem) => problem.code);
  const open = (x, y) => !"#-".includes(rows[(y + height) % height][(x + width) % width]);
  rows.forEach((row, y) => {
    const shape = row.replace(/[P\d]/g, " ");
    if (shape !== [...shape].reverse().join("")) faults.push(`row ${y} is not mirrored`);
    for (let x = 0; x < width; x++) {
      if (!open(x, y) || maze.zones[y * width + x] === PEN) continue;
      if (open(x - 1, y) + open(x + 1, y) + open(x, y - 1) + open(x, y + 1) < 2) faults.push(`dead end at ${x},${y}`);
      if (open(x + 1, y) && open(x, y + 1) && open(x + 1, y + 1)) faults.push(`wide corridor at ${x},${y}`);
    }
  });
  if (!rows.some((row) => row[0] !== "#")) faults.push("no tunnel");
  if (maze.pellets < 4) faults.push("too few pellets");
  if (maze.ghosts.length < 3 || maze.ghosts.some((tile) => maze.zones[tile] !== PEN)) faults.push("no full pen");
  return faults;
}
