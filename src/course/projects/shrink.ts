import { Grid, withSign } from "./grids.ts";
import type { Case } from "./question.ts";

/** Cases that are each a little simpler than one, the biggest cuts first. */
export function* simplerThan(example: Case): Generator<Case> {
  const { rows, steps } = example;
  const simpler: string[][] = [];
  if (steps > 0) yield { ...example, steps: steps - 1 };
  for (let y = 1; y < rows.length - 1; y++) simpler.push(rows.filter((_, at) => at !== y));
  for (let x = 1; x < rows[0].length - 1; x++) simpler.push(rows.map((row) => row.slice(0, x) + row.slice(x + 1)));
  for (const [tile, sign] of [...rows.join("")].entries()) {
    if (sign !== "#") simpler.push(withSign(rows, tile, "#"));
    if (sign !== "#" && sign !== " ") simpler.push(withSign(rows, tile, " "));
  }
  for (const each of simpler)
    if (each.join("").includes("P") && new Grid(each).isJoined) yield { ...example, rows: each };
}
