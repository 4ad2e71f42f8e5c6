/**
 * A question of the Learning programming project, on how the discount and the noise shape the best policy. The maze has
 * a near exit (.) that pays little, a far exit (o) that pays much, and a row of pits (X) beside the short way. Noise is
 * the chance that a step slips sideways. For each of four routes (the wishes), the student chooses numbers that make it
 * the best.
 */
import * as v from "valibot";
import { neighbor } from "../../../core/maze.ts";
import { NO_TILE, rowOf, type Tile } from "../../../core/tiles.ts";
import type { MazeFrame, Picture } from "../pictures.ts";
import { formatValue, type Question } from "../question.ts";
import { LEGEND, type Policy, SlipperyMaze } from "./slippery.ts";

/** The handout draws this maze too. */
const MAZE_ROWS = ["#########", "#       #", "# ## ## #", "# ##.##o#", "#P      #", "#XXXXXXX#", "#########"];
const TOP_ROW = 1;
const EXIT_NAMES: Readonly<Record<string, string>> = { ".": "near", o: "far" };
/** Each wish names an exit, and the way to it. */
const WISHES = ["near by the pits", "near by the top", "far by the pits", "far by the top"];
const VALUE_ITERATION_SWEEPS = 300;
const MAX_PATH_TILES = 30;

const BELOW_ONE = v.pipe(v.number(), v.minValue(0), v.ltValue(1));
/** The student's answer: a discount and a noise. */
const SETTINGS = v.looseTuple([BELOW_ONE, BELOW_ONE]);

/** Where the best policy goes. */
interface PolicyRoute {
  /** "near" or "far", if the route ends on one of them. */
  readonly exit?: string;
  /** The route in the words of a wish, or "no exit". */
  readonly name: string;
  /** The route, drawn for the feedback. */
  readonly frame: MazeFrame;
}

/** The tiles that a policy leads through if no step slips. */
function pathOf(maze: SlipperyMaze, policy: Policy): Tile[] {
  let tile = maze.maze.player;
  const path = [tile];
  while (path.length < MAX_PATH_TILES) {
    const direction = policy[maze.tiles.indexOf(tile)];
    tile = direction === null ? NO_TILE : neighbor(maze.maze, tile, direction);
    if (tile === NO_TILE) break;
    path.push(tile);
  }
  return path;
}

function routeFor(discount: number, noise: number): PolicyRoute {
  const maze = new SlipperyMaze(MAZE_ROWS, noise);
  const values = maze.valuesAfter(VALUE_ITERATION_SWEEPS, discount);
  const policy = maze.greedyPolicy(values, discount);
  const path = pathOf(maze, policy);
  const lastCharacter = maze.signs[path[path.length - 1]];
  const exit = EXIT_NAMES[lastCharacter];
  const side = path.some((tile) => rowOf(maze.maze, tile) === TOP_ROW) ? "top" : "pits";
  const name = exit ? `${exit} by the ${side}` : "no exit";
  const caption = `With the discount ${discount} and the noise ${noise}: ${name}.`;
  const valuesAndArrows = maze.marks(values, policy);
  return { exit, name, frame: { caption, boards: [{ title: "", marks: valuesAndArrows, path }] } };
}

function pictureOf(routes: readonly PolicyRoute[]): Picture {
  return { kind: "maze", rows: MAZE_ROWS, legend: LEGEND, frames: routes.map(({ frame }) => frame) };
}

/** Tells the student how their route differs from the wish. */
function symptomOf({ exit }: PolicyRoute, wish: string): string {
  if (exit === undefined) return "With your settings, the best policy heads for neither exit.";
  if (wish.startsWith(exit)) return "The exit is right, but the way is not. What makes the pits worth a detour?";
  return "The policy heads for the other exit. What makes the far reward worth the wait?";
}

export const tuning: Question<{ readonly wish: string; readonly seed: number }> = {
  id: "tuning",
  title: "Choosing discount and noise",
  points: 3,
  legend: LEGEND,
  // Every test case must have a seed, though nothing here is random. `show` prints a case for the student.
  cases: () => WISHES.map((wish) => ({ wish, seed: 0 })),
  show: () => MAZE_ROWS,
  async judge({ wish }, ask) {
    // `ask` calls the student's function `name` once for each list of arguments in `calls`.
    const reply = await ask({ name: "settingsFor", calls: [[wish]] });
    const [answer] = reply.values;
    if (!v.is(SETTINGS, answer)) {
      const expected = `a discount and a noise, each at least 0 and less than 1, for "${wish}"`;
      return { failure: { expected, got: formatValue(answer) } };
    }
    const [discount, noise] = answer;
    const route = routeFor(discount, noise);
    if (route.name === wish) return { tally: [discount, noise] };
    const failure = { expected: wish, got: route.name, symptom: symptomOf(route, wish) };
    return { failure, picture: () => pictureOf([route]) };
  },
  // `merit` gives the `share` of the points, once all four cases have passed. Each kept its answer as its `tally`, so
  // one picture can show all the routes.
  merit: (_, answers) => ({
    share: 1,
    message: `Right in all ${WISHES.length} cases.`,
    picture: pictureOf(answers.map(([discount, noise]) => routeFor(discount, noise))),
  }),
};
