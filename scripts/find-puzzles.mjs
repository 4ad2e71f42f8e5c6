// Prints candidates for Outwit's campaign, the trickiest first. After `npm run build`:
//   node scripts/find-puzzles.mjs SIGNS ACROSS DOWN LEAST_PAR MAX_PAR [COUNT]      as in: 12o.. 4 3 15 22
import { Random } from "../dist/lib/core/random.js";
import { drawCandidate, parWithoutGhosts } from "../dist/lib/puzzles/generate.js";

const TRIES = 1500;
const [cast, ...numbers] = process.argv.slice(2);
const [across, down, least, most, count = 5] = numbers.map(Number);
const recipe = { sizes: [[across, down]], casts: [cast], par: [least, most], detour: 0 };
const random = Random.seeded(100 * least + most, "maze");

const found = Array.from({ length: TRIES }, () => drawCandidate(recipe, random) ?? []).flat();
const merit = ({ rows, solution }) => solution.par - parWithoutGhosts(rows) - 3 * solution.lines;
for (const { rows, solution } of found.sort((a, b) => merit(b) - merit(a)).slice(0, count)) {
  const line = solution.moves.map((move) => move[0]).join("");
  console.log(`${rows.join("/")} par ${solution.par}, ${parWithoutGhosts(rows)} without ghosts: ${line}`);
}
