/**
 * The built-in bots `greedy` and `expert` of Hunt, in which the player tracks hidden ghosts through a maze. A bust is a
 * shot at a nearby tile, and the player has only a few. A touch is a ghost on the player's tile, and costs a life. The
 * bots get what any bot gets: the maze, each ghost's chance on each tile (its belief), and for each action the chance
 * that it hits (a bust) or ends in a touch (a move or a wait).
 */
import { directionOf } from "../core/directions.ts";
import { type Maze, neighbor, PLAYER_FLOOR } from "../core/maze.ts";
import { type Tile, tileAt } from "../core/tiles.ts";
import { type HuntAction, writeAction } from "../games/hunt/actions.ts";
import type { HuntOptions } from "../games/hunt/options.ts";
import type { HuntObservation } from "../games/hunt/view.ts";
import { indexOfLargest } from "../inference/distribution.ts";
import { buildMaze } from "../maze/build.ts";
import { distancesFrom } from "../maze/paths.ts";
import type { BotContext, CreateBot, Verdict } from "./bot.ts";

type HuntBot = CreateBot<HuntAction, HuntObservation, HuntOptions>;

/** The expert likes to be this many steps from a ghost: near enough to bust it, too far to be touched. */
const BEST_STEPS_AWAY = 2;
/** What being a number of steps from a ghost is worth. It never quite reaches 0, so far ghosts still attract. */
const WORTH_OF_STEPS = Array.from({ length: 1024 }, (_, steps) => 0.85 ** Math.abs(steps - BEST_STEPS_AWAY));
/** What losing the last life costs, on the scale of WORTH_OF_STEPS. */
const COST_OF_LOSING = 10;
/** With fewer turns than this left for each ghost, the expert settles for worse odds. */
const UNHURRIED_TURNS = 40;

/** Busts at even odds. Otherwise it walks toward the likeliest tile of all, and never minds a touch. */
export const greedy: HuntBot = (context) => {
  const maze = mazeOf(context);
  return {
    act(seen) {
      const beliefs = beliefsOf(seen).flat();
      const steps = stepsFrom(maze, indexOfLargest(beliefs) % maze.zones.length);
      return bestAction(seen, (action, chance) => {
        if (action.type === "bust") return chance >= 0.5 ? chance : -maze.zones.length;
        return -steps[tileAfter(maze, seen, action)];
      });
    },
  };
};

/**
 * Closes in on the nearest ghost while weighing the risk of a touch, and busts when the odds are good enough for the
 * busts and turns that it has left. It remembers nothing, so it can give a hint at any moment of anyone's game.
 */
export const expert: HuntBot = (context) => {
  const maze = mazeOf(context);
  return {
    act(seen) {
      const beliefs = beliefsOf(seen);
      const needed = chanceWorthABust(seen, beliefs.length);
      return bestAction(seen, (action, chance) => {
        // A step is worth 1 at the very most, so a good bust beats every step, and a poor one loses to them all.
        if (action.type === "bust") return chance >= needed ? 1 + chance : chance - 1 - COST_OF_LOSING;
        const steps = stepsFrom(maze, tileAfter(maze, seen, action));
        const nearness = Math.max(...beliefs.map((belief) => expectedWorth(belief, steps)));
        return nearness - (chance * COST_OF_LOSING) / seen.lives;
      });
    },
  };
};

/**
 * The chance of a hit that the expert needs before it busts. That is 88%, less for each bust that it has to spare (down
 * to 30%), and less again when the turns are running out.
 */
export function chanceWorthABust(
  { busts, turnsLeft }: Pick<HuntObservation, "busts" | "turnsLeft">,
  ghostsLeft: number,
): number {
  const spareBusts = (busts - ghostsLeft) / Math.sqrt(ghostsLeft);
  const patience = Math.min(1, Math.sqrt(turnsLeft / ghostsLeft / UNHURRIED_TURNS));
  return Math.max(0.3, 0.88 - 0.08 * spareBusts) * patience;
}

function expectedWorth(belief: readonly number[], steps: Int32Array): number {
  let worth = 0;
  for (let tile = 0; tile < belief.length; tile++) {
    if (belief[tile] > 0) worth += belief[tile] * WORTH_OF_STEPS[Math.min(steps[tile], WORTH_OF_STEPS.length - 1)];
  }
  return worth;
}

/**
 * Picks the legal action of the highest worth, and reports the worth of each. `seen` is what the bot is shown this
 * turn.
 */
function bestAction(
  seen: HuntObservation,
  worthOf: (action: HuntAction, chance: number) => number,
): Verdict<HuntAction> {
  const names = seen.legal.map(writeAction);
  const values = seen.legal.map((action, index) => worthOf(action, seen.chances[names[index]]));
  return {
    action: seen.legal[indexOfLargest(values)],
    values: Object.fromEntries(names.map((name, index) => [name, values[index]])),
  };
}

function mazeOf({ maze }: BotContext<HuntOptions>): Maze {
  return buildMaze((maze as NonNullable<typeof maze>).rows);
}

/** For each ghost that is still at large, its chance on each tile. */
function beliefsOf({ ghosts }: HuntObservation): number[][] {
  return ghosts.filter(({ busted }) => !busted).map(({ belief }) => ([] as number[]).concat(...belief));
}

function tileAfter(maze: Maze, { player }: HuntObservation, action: HuntAction): Tile {
  const tile = tileAt(maze, player.x, player.y);
  return action.type === "move" ? neighbor(maze, tile, directionOf(action.heading)) : tile;
}

function stepsFrom(maze: Maze, tile: Tile): Int32Array {
  return distancesFrom(maze, [tile], (next) => maze.zones[next] === PLAYER_FLOOR);
}
