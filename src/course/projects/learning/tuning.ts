/** The student chooses a discount and a noise, and we show where the best policy then goes. */
import * as v from "valibot";
import { neighbor } from "../../../core/maze.ts";
import { NO_TILE, rowOf, type Tile } from "../../../core/tiles.ts";
import type { Frame, Picture } from "../pictures.ts";
import { type Question, shown } from "../question.ts";
import { LEGEND, type Policy, SlipperyMaze } from "./slippery.ts";

/** The handout draws this maze too. */
const LEDGE = ["#########", "#       #", "# ## ## #", "# ##.##o#", "#P      #", "#XXXXXXX#", "#########"];
const TOP_ROW = 1;
const EXIT_NAMES: Readonly<Record<string, string>> = { ".": "near", o: "far" };
const WISHES = ["near by the pits", "near by the top", "far by the pits", "far by the top"];
const SWEEPS = 300;
const LONGEST_PATH = 30;

const BELOW_ONE = v.pipe(v.number(), v.minValue(0), v.ltValue(1));
const SETTINGS = v.looseTuple([BELOW_ONE, BELOW_ONE]);

interface Route {
  /** "near" or "far", if the route ends on one of them. */
  readonly exit?: string;
  /** In the words of a wish. */
  readonly name: string;
  readonly frame: Frame;
}

/** The tiles that a policy leads through if no step slips. */
function pathOf(maze: SlipperyMaze, policy: Policy): Tile[] {
  let tile = maze.maze.player;
  const path = [tile];
  while (path.length < LONGEST_PATH) {
    const way = policy[maze.tiles.indexOf(tile)];
    tile = way === null ? NO_TILE : neighbor(maze.maze, tile, way);
    if (tile === NO_TILE) break;
    path.push(tile);
  }
  return path;
}

function routeFor(discount: number, noise: number): Route {
  const maze = new SlipperyMaze(LEDGE, noise);
  const values = maze.valuesAfter(SWEEPS, discount);
  const policy = maze.greedyPolicy(values, discount);
  const path = pathOf(maze, policy);
  const exit = EXIT_NAMES[maze.signs[path[path.length - 1]]];
  const side = path.some((tile) => rowOf(maze.maze, tile) === TOP_ROW) ? "top" : "pits";
  const name = exit ? `${exit} by the ${side}` : "no exit";
  const caption = `With the discount ${discount} and the noise ${noise}: ${name}.`;
  return { exit, name, frame: { caption, boards: [{ title: "", marks: maze.marks(values, policy), path }] } };
}

function pictureOf(routes: readonly Route[]): Picture {
  return { kind: "maze", rows: LEDGE, legend: LEGEND, frames: routes.map(({ frame }) => frame) };
}

function symptomOf({ exit }: Route, wish: string): string {
  if (exit === undefined) return "With your settings, the best policy heads for neither exit.";
  if (wish.startsWith(exit)) return "The exit is right, but the way is not. What makes the pits worth a detour?";
  return "The policy heads for the other exit. What makes the far reward worth the wait?";
}

export const tuning: Question<{ readonly wish: string; readonly seed: number }> = {
  id: "tuning",
  title: "Choosing discount and noise",
  points: 3,
  legend: LEGEND,
  cases: () => WISHES.map((wish) => ({ wish, seed: 0 })),
  show: () => LEDGE,
  async judge({ wish }, ask) {
    const [own] = (await ask({ name: "settingsFor", calls: [[wish]] })).values;
    if (!v.is(SETTINGS, own)) {
      const expected = `a discount and a noise, each at least 0 and less than 1, for "${wish}"`;
      return { failure: { expected, got: shown(own) } };
    }
    const [discount, noise] = own;
    const route = routeFor(discount, noise);
    if (route.name === wish) return { tally: [discount, noise] };
    const failure = { expected: wish, got: route.name, symptom: symptomOf(route, wish) };
    return { failure, picture: () => pictureOf([route]) };
  },
  merit: (_, settings) => ({
    share: 1,
    message: `Right in all ${WISHES.length} cases.`,
    picture: pictureOf(settings.map(([discount, noise]) => routeFor(discount, noise))),
  }),
};
